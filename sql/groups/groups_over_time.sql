-- The rows of `group_stats` for these members and this measure.
-- One row per grouping, interval and group that has an edge.
create or replace macro internal.groups_over_time(grouped, by_measure) as table
with every_graph as (from internal.graphs),

graph_pairs as materialized (from internal.pairs_of('every_graph')),

contenders as (
    select grouped_by, interval_id, group_name, node_id
    from internal.scores
    join query_table(grouped) using (node_id)
    where measure = by_measure and score > 0
    qualify score >= internal.lowest_tie(
        max(score) over (partition by grouped_by, interval_id, group_name)
    )
),

leaders as (
    select grouped_by, interval_id, group_name, min(node) as leader
    from contenders
    join main.nodes using (node_id)
    group by all
)

select
    grouped_by,
    interval_id,
    internal.start_of(interval_id, grid) as interval_start,
    mixed.* exclude (grouped_by, interval_id),
    by_measure as measure,
    leader,
    top_nodes,
    top_nodes / places as top_share,
    timezone(grid['zone'], interval_start) as local_start
from internal.mixing('graph_pairs', grouped) as mixed
left join leaders using (grouped_by, interval_id, group_name)
left join internal.top_places(grouped, by_measure)
    using (grouped_by, interval_id, group_name)
cross join internal.grid;
