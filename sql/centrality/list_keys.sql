-- The names of $nodes, in order, each with what tells it from its namesakes.
select
    node,
    if(
        count(*) over (partition by node, side) > 1,
        coalesce(account, node_id::varchar),
        coalesce(side, '')
    ) as prefix
from (select node_id, row_number() over () as place from query_table($nodes))
join main.nodes using (node_id)
order by place;
