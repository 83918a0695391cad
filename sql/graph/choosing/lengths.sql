-- The usual lengths that are no finer than the times of a $timeline between
-- $since and $until, with how many intervals its central 98% of events span.
-- One row per length, shortest first.
with steps as (
    select
        first_event::timestamp as first_event,
        last_event::timestamp as last_event,
        sum(events) over (order by steps.first_event) / sum(events) over ()
            as up_to,
        up_to - events / sum(events) over () as before,
        epoch(steps.first_event)
        - epoch(lag(steps.last_event) over (order by steps.first_event)) as gap
    from query_table($timeline) as steps
    where steps.first_event >= coalesce($since::timestamptz, '-infinity')
        and steps.first_event < coalesce($until::timestamptz, 'infinity')
),

bulk as (
    select
        min(first_event) filter (up_to > 0.01) as opens,
        max(last_event) filter (before < 0.99) as closes,
        -- Times that are all a whole unit apart were written to that unit.
        case
            when bool_or(first_event <> last_event) then 0
            when count(*) > 1 and bool_and(dayofyear(first_event) = 1)
                then epoch(interval 1 year)
            when count(*) > 1 and bool_and(day(first_event) = 1)
                then epoch(interval 1 month)
            else least(min(gap), epoch(interval 1 day))
        end as resolution
    from steps
    having count(*) > 0
),

lengths as (
    select name, internal.length_of(name) as length
    from unnest([
        '1min', '10min', '1h', '6h', '1d', '1w', '1mo', '3mo', '1y'
    ]) as t (name)
)

select
    name,
    1 + round((
        epoch(time_bucket(length, closes)) - epoch(time_bucket(length, opens))
    ) / epoch(length))::bigint as intervals,
    time_bucket(length, opens) as opens,
    time_bucket(length, closes) + length as closes
from lengths, bulk
where epoch(length) >= resolution
order by length;
