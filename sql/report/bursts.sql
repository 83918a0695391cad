-- The strongest bursts.
select node_id, node, side, label, burst_start, burst_end, events, expected
from bursts()
join nodes using (node_id, node)
order by surprise desc, burst_start, node
limit 10;
