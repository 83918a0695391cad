-- Who points at whom, among the groups of `group_stats`. Under --undirected,
-- the edges between two groups are shown from both sides.
-- One row per grouping, interval and pair of groups that an edge joins.
--   source_group: The group that acts.
--   target_group: The group that is acted on.
--   share: The part of the source group's edges that go to the target group.
--   expected: That part by chance: the target group's part of all edges.
-- Example: from group_flows order by interval_id desc, edges desc limit 10
create or replace view group_flows as
with everyone as materialized (from internal.group_members),

every_graph as (from internal.graphs),

graph_pairs as (from internal.pairs_of('every_graph'))

select
    grouped_by,
    interval_id,
    internal.start_of(interval_id, grid) as interval_start,
    flowing.* exclude (grouped_by, interval_id),
    timezone(grid['zone'], interval_start) as local_start
from internal.flows('graph_pairs', 'everyone') as flowing, internal.grid;
