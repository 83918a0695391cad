-- How many of a graph's edges each class has. Those that are not new are
-- former.
-- One row per interval and class that occurs in it.
-- @reads graph_stats
-- @reach history
-- @live
create or replace macro internal.class_counts_of(graphs) as table
with stats as materialized (
    from internal.graph_stats where exists (from query_table(graphs))
),

new as materialized (
    select linked as interval_id, edge_class, count(*) as edges
    from internal.new_pairs(graphs, 'stats'), internal.config
    where not undirected or internal.is_shown(edge_class, source_id, target_id)
    group by all
),

parts as (
    from new
    union all
    select interval_id, 'former', -edges from new
    union all
    select interval_id, 'former', edges from stats
)

select interval_id, edge_class, sum(edges)::bigint as edges
from parts
semi join query_table(graphs) using (interval_id)
group by all
having sum(edges) > 0;
