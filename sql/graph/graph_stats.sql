-- How large each graph is, and which of its nodes are in no earlier one.
-- One row per interval.
--   onward_edges: The edges whose target has an edge out.
-- @reads core_scores/in_degree
-- @reach history
-- @columns events bigint, nodes bigint, edges bigint, onward_edges bigint,
--     new_nodes bigint, new_node_ids integer[]
-- @live
-- @recursive
create or replace macro internal.graph_stats_of(graphs, earlier) as table
with unstored as materialized (from internal.unstored_degrees(graphs)),

members as not materialized (
    select interval_id, node_id, senders, out_degree
    from internal.core_scores
    semi join query_table(graphs) using (interval_id)
    union all
    select interval_id, node_id, senders, out_degree from unstored
),

sizes as (
    select
        interval_id,
        count(*) as nodes,
        sum(senders)::bigint as edges,
        sum(senders * (out_degree > 0)::integer)::bigint as onward_edges
    from members
    group by interval_id
),

firsts as materialized (
    select node_id, min(interval_id) as interval_id
    from members
    group by node_id
),

seen as (
    select unnest(new_node_ids) as node_id
    from query_table(earlier)
    where exists (from firsts)
),

arrivals as (
    select interval_id, list(node_id) as new_node_ids
    from firsts
    anti join seen using (node_id)
    group by interval_id
)

select
    interval_id,
    events,
    coalesce(nodes, 0) as nodes,
    coalesce(edges, 0) // if(undirected, 2, 1) as edges,
    coalesce(onward_edges, 0) // if(undirected, 2, 1) as onward_edges,
    coalesce(len(new_node_ids), 0) as new_nodes,
    new_node_ids
from query_table(graphs)
cross join internal.config
left join sizes using (interval_id)
left join arrivals using (interval_id);
