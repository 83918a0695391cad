-- The node that $name stands for: the source, if both sides of bipartite data
-- use the name.
select node_id, node, coalesce(side = 'target', false) as is_target
from internal.asked_nodes($name)
join nodes using (node_id)
order by is_target, node
limit 1;
