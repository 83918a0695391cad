-- The usual lengths that are no finer than the times of a $timeline between
-- $since and $until, and how they cut its central 98% of events.
-- One row per length, shortest first.
--   intervals: How many there are, without the long silences.
--   active: How many of them have events.
--   spanned: How many lie between the very first event and the last.
with steps as materialized (
    select
        first_event::timestamp as first_event,
        last_event::timestamp as last_event,
        events,
        sum(events) over (order by steps.first_event) as up_to,
        sum(events) over () as total,
        greatest(0.01 * total, least(1, 0.1 * total)) as spare,
        epoch(steps.first_event)
        - epoch(lag(steps.last_event) over (order by steps.first_event)) as gap
    from query_table($timeline) as steps
    where steps.first_event >= coalesce($since::timestamptz, '-infinity')
        and steps.first_event < coalesce($until::timestamptz, 'infinity')
),

-- Times that are all a whole unit apart were written to that unit.
written as (
    select
        epoch(case
            when bool_or(first_event <> last_event) then interval 0 day
            when count(*) = 1 then interval 1 day
            when bool_and(dayofyear(first_event) = 1) then interval 1 year
            when bool_and(day(first_event) = 1) then interval 1 month
            when count(*) > 2 and bool_and(round(gap / 86400) % 7 = 0)
                and min(gap) > 86400 then interval 7 day
            else to_seconds(least(min(gap), 86400))
        end) as resolution
    from steps
),

lengths as (
    select name, internal.length_of(name) as length
    from unnest([
        '1min', '10min', '1h', '6h', '1d', '1w', '1mo', '3mo', '1y'
    ]) as t (name), written
    where epoch(length) >= resolution
),

starts as (
    select distinct name, length, time_bucket(length, first_event) as start
    from lengths, steps
    where up_to > spare and up_to - events < total - spare
),

strides as (
    select
        *,
        round(epoch(start - lag(start) over by_time) / epoch(length)) as stride
    from starts
    window by_time as (partition by name order by start)
)

select
    name,
    sum(if(stride <= 7, stride, 1))::bigint as intervals,
    count(*) as active,
    min(start) as opens,
    max(start) + length as closes,
    (select epoch(max(last_event) - min(first_event)) from steps)
    / epoch(length) as spanned
from strides
group by name, length
order by length;
