-- The first $count $answers of $model for the upcoming interval.
select
    $model as model,
    internal.start_of(interval_id, grid) as interval_start,
    place::integer as rank,
    sources.node as source,
    targets.node as target,
    score,
    if(is_former, 'former', 'homophily') as edge_class,
    chance
from query_table($answers)
cross join internal.grid
join nodes as sources on sources.node_id = source_id
join nodes as targets on targets.node_id = target_id
where interval_id = (select max(interval_id) from internal.link_intervals)
    and place <= $count
order by rank;
