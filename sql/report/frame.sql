-- The stretch of time that the report draws, and the interval it calls "now".
-- The stretch grows from the central 98% of events: back by about half its
-- length, and forward, where the news is, much further unless a long gap comes.
-- So a stray date stays out. "Now" is its last interval, or the one before when
-- less than half of that has passed.
-- One row.
with counted as materialized (
    select
        *,
        sum(events) over (order by interval_id) as up_to,
        sum(events) over () as total,
        greatest(0.01 * total, least(3, 0.1 * total)) as spare,
        interval_id - lag(interval_id) over (order by interval_id) as behind,
        lead(interval_id) over (order by interval_id) - interval_id as ahead
    from internal.active_intervals
),

core as (
    select
        min(interval_id) filter (up_to > spare) as low,
        max(interval_id) filter (up_to - events < total - spare) as high,
        30 + (high - low) / 2 as reach
    from counted
),

ends as (
    select
        max(interval_id) filter (
            interval_id <= low
            and coalesce(low - interval_id + behind > reach, true)
        ) as first_id,
        min(interval_id) filter (
            interval_id >= high and (
                ahead is null
                or ahead > reach
                or interval_id + ahead - high > 6 * reach
            )
        ) as last_id
    from counted, core
),

framed as (
    select
        first_id,
        last_id,
        oldest.interval_start as since,
        newest.interval_end as until,
        epoch(newest.last_event - newest.interval_start)
            / (epoch(until) - epoch(newest.interval_start)) as passed,
        last_id - (passed < 0.5 and newest.behind is not distinct from 1)::int
            as now_id
    from ends
    join counted as oldest on oldest.interval_id = first_id
    join counted as newest on newest.interval_id = last_id
),

-- Networks are drawn from the events themselves, so only so many are read.
affordable as (
    select interval_id
    from counted, framed, internal.config
    where now_id - interval_id between 0 and 29
    qualify sum(events) over (order by interval_id desc) * window_size
        <= 250_000
)

select
    framed.*,
    interval_start as now_start,
    events as now_events,
    now_id + 1 - coalesce((select min(interval_id) from affordable), now_id)
        as networks,
    (select list(distinct measure) from internal.scored) as measures,
    (select list(distinct split_part(result, '/', 1)) from internal.fresh)
        as kept
from framed
join counted on interval_id = now_id;
