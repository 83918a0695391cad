-- The study period as the report draws it, and the intervals whose events it
-- can afford to read: all of a million, or else the newest and the busiest.
-- One row.
with counted as materialized (from internal.active_intervals),

now as materialized (from current_interval),

graphs as (
    select
        interval_id,
        sum(events) over (
            order by interval_id::bigint
            range between window_size - 1 preceding and current row
        ) as own_cost
    from counted, internal.config
),

costs as (
    select
        *,
        sum(own_cost) over (order by interval_id desc) as cost,
        if(sum(own_cost) over () <= 1e6, 1e6, 250_000) as budget
    from graphs
)

select
    min(counted.interval_id) as first_id,
    max(counted.interval_id) as last_id,
    min(counted.interval_start) as since,
    max(counted.interval_end) as until,
    sum(events)::bigint as events,
    any_value(passed) as passed,
    any_value(now.interval_id) as now_id,
    any_value(now.interval_start) as now_start,
    sum(events) filter (counted.interval_id = now.interval_id)::bigint
        as now_events,
    arg_max(counted.interval_id, (events, counted.interval_id)) as peak_id,
    max(own_cost) <= 1e6 as reads_peak,
    least(min(counted.interval_id) filter (cost <= budget), now_id) as read_id,
    (select count(*) from tweets) as posts,
    exists (from tweets where text <> '') as has_texts,
    exists (from internal.attributes) as has_attributes,
    (select list(distinct measure) from internal.scored) as measures,
    (select list(distinct split_part(result, '/', 1)) from internal.requests)
        as asked
from counted
join costs using (interval_id)
cross join now;
