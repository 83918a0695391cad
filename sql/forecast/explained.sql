-- The same as upcoming.sql, each node with its three strongest reasons among
-- the $terms, and the factor by which each multiplies its score.
with listed as (
    select terms.*, rank, true as is_upcoming
    from query_table($terms) as terms
    join query_table($lists) using (model, measure, interval_id, node_id)
    where interval_id = $interval_id and measure in $measures
),

strongest as (
    select
        measure,
        node_id,
        array_to_string(arg_max(
            format('{} x{:.1f}', reason, exp(contribution)),
            abs(contribution),
            3
        ), ', ') as reasons
    from internal.reasons_of('listed')
    where abs(contribution) >= 0.05
    group by measure, node_id
)

select
    model, measure, internal.start_of(interval_id, grid) as interval_start,
    rank, node, side, label, score, chance, expected, low, high, reasons
from query_table($lists)
join main.nodes using (node_id)
left join strongest using (measure, node_id)
cross join internal.grid
where interval_id = $interval_id and model = $model and measure in $measures
order by list_position($measures, measure), rank;
