-- The intervals that links are predicted for: each with events from the second
-- on, and the one after the newest unless that has barely begun.
-- One row per interval.
create or replace view internal.link_intervals as
select unnest(
    if(is_under_way, active_ids, active_ids || [interval_id + 1])[2:]
) as interval_id
from internal.newest_interval;
