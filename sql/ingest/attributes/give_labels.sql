-- Hand the waiting labels to the nodes that are there now.
create or replace temp table due_labels as
from internal.waiting_labels as waiting
join internal.namesakes('internal.waiting_labels') as meant using (name)
select waiting.*, node_id
where waiting.side is not distinct from meant.side;

update nodes set label = due.label
from (select node_id, min(label) as label from due_labels group by all) as due
where nodes.node_id = due.node_id and nodes.label is distinct from due.label;

delete from internal.waiting_labels as waiting
using due_labels as due
where due.name = waiting.name and due.side is not distinct from waiting.side;

drop table due_labels;
