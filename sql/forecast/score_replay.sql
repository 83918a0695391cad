-- The record of the $lists in $wanted whose predicted interval was over before
-- $origin_id began. Lists further ahead share more of their surprises.
with places as materialized (
    select
        model,
        measure,
        interval_id + $ahead as interval_id,
        coalesce(rank, 1) as rank,
        node_id
    from query_table($wanted) as wanted
    left join query_table($lists) using (model, measure, interval_id)
    where wanted.interval_id + $ahead < $origin_id
)

select
    model,
    measure,
    $origin_id + $ahead as interval_id,
    measured.interval_id as cutoff,
    metric,
    value,
    window_size + $ahead as overlap
from internal.measured_lists('places', $top_k) as measured, internal.config
where value is not null;
