-- The intervals that links are predicted for: each with events from the second
-- on, and the one after the newest.
-- One row per interval.
create or replace view internal.link_intervals as
select
    lead(interval_id, 1, interval_id + 1) over (order by interval_id)
        as interval_id
from internal.event_counts;
