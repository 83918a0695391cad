-- The intervals that get a predicted list: those with events, from the second
-- on, and the upcoming one.
-- One row per interval.
create or replace view internal.forecast_intervals as
with reached as (
    select
        unnest(list_distinct(active_ids || [upcoming_id])) as interval_id,
        newest_id,
        upcoming_id
    from internal.outlook
)

select
    interval_id,
    interval_id < newest_id as is_over,
    interval_id = upcoming_id as is_upcoming
from reached
qualify interval_id > min(interval_id) over ();
