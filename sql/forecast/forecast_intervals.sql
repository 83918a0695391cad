-- The intervals that get a predicted list: those with events, from the second
-- on, and the upcoming one. An oracle's lists stop short of the newest.
-- One row per interval.
create or replace view internal.forecast_intervals as
with reached as (
    select interval_id from internal.event_counts
    union
    select upcoming_id from internal.outlook
)

select interval_id, interval_id < newest_id as is_over
from reached, internal.outlook
qualify interval_id > min(interval_id) over ();
