-- The nodes of the scored graphs $interval_ids, in kernel order.
select interval_id, node_id, events, senders
from internal.core_scores
where interval_id in (select unnest($interval_ids))
order by interval_id, node_id;
