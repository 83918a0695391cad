-- The last interval of the study period that has events, and what part of it
-- has passed. If all times are whole days, months or years, the last one
-- covers all of its own.
-- One row, once there are events.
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
        max(interval_id) filter (interval_id < newest_id) as previous_id,
        max(wall) + case
            when bool_or(wall <> wall::date) then interval 0 day
            when min(wall) = max(wall) or bool_or(day(wall) > 1)
                then interval 1 day
            when bool_or(month(wall) > 1) then interval 1 month
            else interval 1 year
        end as reached
    from (select *, max(interval_id) over () as newest_id from ends)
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
    previous_id,
    least((now - opens) / (closes - opens), 1) as passed
from timed;
