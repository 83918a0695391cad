-- The lists of $model for $interval_id in the relation $lists.
select
    model, measure, internal.start_of(interval_id, grid) as interval_start,
    rank, node, side, label, score, chance, expected, low, high
from query_table($lists)
join main.nodes using (node_id)
cross join internal.grid
where interval_id = $interval_id and model = $model and measure in $measures
order by list_position($measures, measure), rank;
