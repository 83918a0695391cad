-- How much happens in each interval.
-- One row per interval, empty ones too.
--   events: Events of the chosen kinds and hashtags, self-loops included.
--   nodes: How many nodes the interval's graph has.
--   new_nodes: How many of them are in no earlier graph.
-- Example: from interval_stats order by events desc limit 5
create or replace view interval_stats as
with stats as materialized (
    select interval_id, events, nodes, edges, new_nodes
    from internal.graph_stats
),

ids as (
    select unnest(range(min(interval_id), max(interval_id) + 1))::integer
        as interval_id
    from stats
)

select
    interval_id,
    internal.start_of(interval_id, grid) as interval_start,
    internal.start_of(interval_id + 1, grid) as interval_end,
    coalesce(events, 0) as events,
    coalesce(nodes, 0) as nodes,
    coalesce(edges, 0) as edges,
    coalesce(new_nodes, 0) as new_nodes,
    timezone(grid['zone'], interval_start) as local_start
from ids
left join stats using (interval_id)
cross join internal.grid
order by interval_id;
