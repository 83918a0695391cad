-- Who pointed at one node, in the intervals whose events the report reads.
select node, count(*) as events
from internal.graph_events
join nodes on node_id = source_id
where target_id in (
        select node_id from nodes
        where node = $node and side is not distinct from $side
    )
    and time >= (select internal.start_of($senders_id, grid) from internal.grid)
group by node_id, node
order by events desc, node;
