-- The nodes $ids, numbered in that order, each with the whole of time.
select line, node_id, node, side, label, span_from, span_to
from unnest($ids::integer[]) with ordinality as given (node_id, line)
join nodes using (node_id)
cross join internal.open_ended;
