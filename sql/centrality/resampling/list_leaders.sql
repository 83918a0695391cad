-- The nodes on one top list, in order.
select rank, node_id, place
from query_table($lists)
where measure = $measure and interval_id = $interval_id and rank <= $depth
order by rank;
