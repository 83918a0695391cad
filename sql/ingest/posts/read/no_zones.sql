-- The times in a table that has no column of zones.
-- One row per input row.
create or replace temp view timed_rows as
select *, read_time(written_time) as time, null::varchar as time_fault
from table_rows;
