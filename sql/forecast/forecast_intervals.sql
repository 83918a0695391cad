-- The intervals that get a predicted list: those with events, from the second
-- on, and the upcoming one.
-- One row per interval.
create or replace view internal.forecast_intervals as
with outlook as materialized (from internal.outlook),

reached as (
    select interval_id from internal.event_counts
    union
    select upcoming_id from outlook
)

select
    interval_id,
    interval_id < newest_id as is_over,
    interval_id = upcoming_id as is_upcoming
from reached, outlook
qualify interval_id > min(interval_id) over ();
