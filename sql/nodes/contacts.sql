-- Who points at the nodes in $events, and at whom they point, most often first.
select
    line,
    direction,
    node as contact,
    label as contact_label,
    count(*) as events,
    min(time) as first_event,
    max(time) as last_event
from query_table($events)
join nodes on node_id = contact_id
group by line, direction, node_id, node, label
order by line, direction, events desc, node;
