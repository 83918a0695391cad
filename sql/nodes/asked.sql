-- The nodes that $name stands for.
select node_id from internal.asked_nodes($name) join nodes using (node_id)
order by side desc, node, account;
