-- The places of the nodes in the array $nodes, in a random order. It
-- goes by name, so it is the same in every database and every interval.
select (row_number() over (order by node_id) - 1)::integer as place
from query_table($nodes)
left join nodes using (node_id)
order by md5_number(node), side, account, node_id;
