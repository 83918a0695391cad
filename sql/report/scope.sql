-- The study period as the report draws it, and how far back it draws networks:
-- they come from the events themselves, so only so many of those are read.
-- One row.
with counted as materialized (from internal.active_intervals),

now as materialized (from current_interval),

affordable as (
    select counted.interval_id
    from counted, now, internal.config
    where now.interval_id - counted.interval_id between 0 and 29
    qualify sum(events) over (order by counted.interval_id desc) * window_size
        <= 250_000
)

select
    min(counted.interval_id) as first_id,
    max(counted.interval_id) as last_id,
    min(counted.interval_start) as since,
    max(counted.interval_end) as until,
    any_value(passed) as passed,
    any_value(now.interval_id) as now_id,
    any_value(now.interval_start) as now_start,
    sum(events) filter (counted.interval_id = now.interval_id)::bigint
        as now_events,
    now_id + 1 - coalesce((select min(interval_id) from affordable), now_id)
        as networks,
    (select list(distinct measure) from internal.scored) as measures,
    (select list(distinct split_part(result, '/', 1)) from internal.requests)
        as asked
from counted, now;
