-- Every score of $measure in the intervals $before one, oldest first.
select
    interval_id,
    internal.start_of(interval_id, grid) as interval_start,
    node_id,
    score
from internal.scores
join main.nodes using (node_id)
cross join internal.grid
where measure = $measure and interval_id < $before
order by interval_id, node, side, account;
