-- The nodes of the $pairs by name, which no order of loading changes.
select node_id
from main.nodes
semi join (
    select distinct unnest([source_id, target_id]) as node_id
    from query_table($pairs)
) using (node_id)
order by node, side, account;
