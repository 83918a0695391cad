-- The last interval of the study period that has events, and what part of it
-- has passed. If all times are whole days, months or years, the last one
-- covers all of its own.
-- One row, once there are events.
--   active_ids: The intervals that have events, in order.
create or replace view internal.newest_interval as
with ends as (
    select
        interval_id,
        unnest([
            timezone(grid['zone'], first_event),
            timezone(grid['zone'], last_event)
        ]) as wall
    from internal.event_counts, internal.grid
),

newest as (
    select
        max(interval_id) as interval_id,
        list_sort(list_distinct(list(interval_id))) as active_ids,
        max(wall) + case
            when bool_or(wall <> wall::date) then interval 0 day
            when min(wall) = max(wall) or bool_or(day(wall) > 1)
                then interval 1 day
            when bool_or(month(wall) > 1) then interval 1 month
            else interval 1 year
        end as reached
    from ends
    having count(*) > 0
),

timed as (
    select
        newest.*,
        epoch(internal.start_of(interval_id, grid)) as opens,
        epoch(internal.start_of(interval_id + 1, grid)) as closes,
        if(
            isfinite(span_to) and epoch(span_to) <= closes,
            epoch(span_to),
            epoch(timezone(grid['zone'], reached))
        ) as now
    from newest, internal.grid, internal.bounds
)

select
    interval_id,
    active_ids,
    least((now - opens) / (closes - opens), 1) as passed,
    passed < 0.5 as is_under_way
from timed;
