-- A node's scores in every interval whose graph has it. Give its name, a handle
-- or its label. The rank is there when `compute` has it among the first 100.
-- One row per measure and interval.
-- Example: from node_history((select node from top_at() where rank = 1))
create or replace macro node_history(node_name) as table
with asked as materialized (from internal.asked_nodes(node_name)),

history as (
    from internal.live_scores
    where node_id in (from asked)
)

select
    measure,
    interval_id,
    internal.start_of(interval_id, grid) as interval_start,
    node,
    history.score,
    rank,
    side,
    label,
    place,
    timezone(grid['zone'], interval_start) as local_start
from history
left join internal.top_lists using (measure, interval_id, node_id)
join main.nodes using (node_id)
cross join internal.grid
order by measure, side, interval_id;
