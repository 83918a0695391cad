-- Give the $matches on $side their labels. Other nodes keep what they have.
update nodes set label = matched.label
from (select distinct node_id, label from query_table($matches)) as matched
where nodes.node_id = matched.node_id
    and nodes.side is not distinct from $side
    and nodes.label is distinct from matched.label;
