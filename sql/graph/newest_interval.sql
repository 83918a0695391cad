-- The last interval of the study period that has events, and what part of it
-- has passed. If all times are whole intervals, days, weeks, months or years,
-- the last one covers all of its own.
-- One row, once there are events.
--   active_ids: The intervals that have events, in order.
--   as_of: The moment that the data reaches, just after its last event.
--   tick: The length that each time covers; 0 if times are exact.
--   is_under_way: It has too little to show yet: less than half of it has
--     passed, or it has no edge. After an empty interval the one before is no
--     longer news, so then it is enough to have half of that one's events, and
--     too little to have under a tenth.
create or replace view internal.newest_interval as
with counts as materialized (from internal.event_counts),

dates as (
    select unnest([
        timezone(grid['zone'], first_event), timezone(grid['zone'], last_event)
    ]) as wall,
    nullif(grid['micros'], 0) as micros
    from counts, internal.grid
),

clock as (
    select
        case
            when bool_or(wall <> wall::date) then to_microseconds(if(
                bool_and(epoch_us(wall) % micros = 0)
                and count(distinct wall) > 2,
                any_value(micros),
                0
            ))
            when min(wall) = max(wall) then interval 1 day
            when bool_and(dayofyear(wall) = 1) then interval 1 year
            when bool_and(day(wall) = 1) then interval 1 month
            when min(dayofweek(wall)) = max(dayofweek(wall))
                and count(distinct wall) > 2 then interval 7 day
            else interval 1 day
        end as tick,
        max(wall) + tick as reached
    from dates
),

newest as (
    select
        max(interval_id) as interval_id,
        list(interval_id order by interval_id) as active_ids,
        max(last_event) as last_event,
        arg_max(has_edges, interval_id) as has_edges,
        arg_max(events, interval_id, 2) as sizes
    from counts
    having count(*) > 0
),

timed as (
    select
        newest.*,
        tick,
        epoch(internal.start_of(interval_id, grid)) as opens,
        epoch(internal.start_of(interval_id + 1, grid)) as closes,
        if(
            epoch(if(isfinite(span_to), span_to, null)) <= closes
            and exists (
                from main.edges join internal.bounds on time >= span_to
            ),
            epoch(span_to),
            epoch(timezone(grid['zone'], reached))
        ) as now
    from newest, clock, internal.grid, internal.bounds
)

select
    interval_id,
    active_ids,
    sizes[1] as events,
    tick,
    greatest(to_timestamp(now), last_event + interval 1 microsecond) as as_of,
    least((now - opens) / (closes - opens), 1) as passed,
    not has_edges or case
        when active_ids[-2] < interval_id - 1
            then sizes[1] < sizes[2] * if(passed < 0.5, 0.5, 0.1)
        else passed < 0.5
    end as is_under_way
from timed;
