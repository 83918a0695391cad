-- About $partitions spans of time with equally many events, in microseconds.
-- Spans start where intervals do. Until there is an interval they start with a
-- day, or a minute if days are too few, which often spares cutting them again.
-- One row per partition.
with minutes as materialized (
    select *, make_timestamptz(first_us) as time from piece_minutes
),

units as (
    select
        epoch_us(case
            when grid['micros'] is not null
                then internal.start_of(internal.interval_of(time, grid), grid)
            when (select count(distinct date_trunc('day', time)) from minutes)
                >= $partitions then date_trunc('day', time)
            else date_trunc('minute', time)
        end) as place,
        sum(events) as events
    from minutes, internal.grid
    group by all
)

select
    first as since,
    lead(first, 1, 4e18::bigint) over (order by first) as until
from internal.equal_parts('units', $partitions)
order by since;
