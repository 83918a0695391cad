-- The intervals that get a predicted list: those with events, from the second
-- on, and the upcoming one.
-- One row per interval.
--   is_standing: The list made at its start gives way to `standing_lists`.
create or replace view internal.forecast_intervals as
with reached as (
    select
        unnest(list_distinct(active_ids || [upcoming_id])) as interval_id,
        newest_id,
        upcoming_id,
        is_whole
    from internal.outlook
)

select
    interval_id,
    interval_id < newest_id as is_over,
    interval_id = upcoming_id as is_upcoming,
    is_upcoming and not is_whole as is_standing
from reached
qualify interval_id > min(interval_id) over () or is_standing;
