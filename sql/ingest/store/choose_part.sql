-- The staged events to name and store next, by row id.
set variable part_start = $start::bigint;
set variable part_stop = $stop::bigint;

create or replace temp view staged_part as
from staged_edges
where rowid >= getvariable('part_start') and rowid < getvariable('part_stop')
union all by name
select null::varchar as tweet_id where false;
