-- The $nodes in order of name, each with its side and its first interval.
with asked as materialized (select node_id from query_table($nodes)),

first_seen as (
    select unnest(new_node_ids) as node_id, interval_id as first_id
    from internal.graph_stats
)

-- As semi joins, these tests would hash every node.
select node_id, side is not distinct from 'source' as is_source, first_id
from (from main.nodes where (node_id in (from asked)) is true)
join (from first_seen where (node_id in (from asked)) is true) using (node_id)
order by node, side, account;
