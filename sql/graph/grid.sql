-- The calendar grid, as time_bucket lays it out: months count from January
-- 2000 and other lengths from Monday 3 January 2000, local time. Lengths of two
-- or more whole hours follow the wall clock, so a day can have 23 or 25 hours.
-- Others are `steady`: every interval is equally long.
-- One row.
create or replace view internal.grid as
select if(parsed.fault is null, parsed.grid, error(parsed.fault)) as grid
from internal.parsed_settings
limit 1;
