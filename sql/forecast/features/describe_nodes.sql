-- The $nodes in order of name, each with its side and its first interval.
with first_seen as (
    select unnest(new_node_ids) as node_id, interval_id as first_id
    from internal.graph_stats
)

select node_id, side is not distinct from 'source' as is_source, first_id
from main.nodes
semi join query_table($nodes) using (node_id)
join first_seen using (node_id)
order by node, side, account;
