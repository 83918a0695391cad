-- Every metric for the lists in $wanted, the empty ones too.
with places as materialized (
    select model, measure, interval_id, coalesce(rank, 1) as rank, node_id
    from query_table($wanted)
    left join internal.forecast_lists using (model, measure, interval_id)
)

from internal.measured_lists('places', $top_k);
