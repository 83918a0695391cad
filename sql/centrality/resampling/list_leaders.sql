-- The nodes on one top list, in order.
select rank, node_id, place
from internal.top_lists
where measure = $measure and interval_id = $interval_id
    and rank <= (select top_k from internal.config)
order by rank;
