-- Now: the newest interval of the study period that has events and is at least
-- half over, or the only one. Every command, export and report means this one.
-- One row, once there are events.
--   passed: What part of it the data covers, from 0 to 1.
--   is_newest: False if a later interval has barely begun.
-- Example: from top_nodes semi join current_interval using (interval_id)
create or replace view current_interval as
with now as (
    select
        not is_under_way or len(active_ids) = 1 as is_newest,
        if(is_newest, interval_id, active_ids[-2]) as id,
        if(is_newest, passed, 1) as passed
    from internal.newest_interval
)

select
    id as interval_id,
    internal.start_of(id, grid) as interval_start,
    internal.start_of(id + 1, grid) as interval_end,
    timezone(grid['zone'], interval_start) as local_start,
    passed,
    is_newest
from now, internal.grid;
