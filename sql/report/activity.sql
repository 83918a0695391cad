-- Events and nodes per interval. A long history is averaged in equal steps.
select
    (interval_id - $first_id) // $step as step,
    arg_max(interval_id, (interval_stats.events, interval_id)) as busiest_id,
    min(interval_start) as interval_start,
    max(interval_end) as interval_end,
    avg(events) as events,
    avg(edges) as edges,
    avg(nodes) as nodes,
    avg(new_nodes) as new_nodes,
    count(*) filter (events = 0) as empty_intervals
from interval_stats
where interval_id between $first_id and $last_id
group by step
order by step;
