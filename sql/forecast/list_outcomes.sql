-- Each place in the lists of $interval_ids, for the models and measures
-- in $wanted: what its chance is worked out from, and whether it came
-- true. An interval in which the measure is undefined has no truth.
with places as materialized (
    from internal.forecast_lists
    semi join query_table($wanted) using (model, measure)
    where interval_id in (select unnest($interval_ids))
        and not internal.sees_future(model)
),

truths as materialized (from internal.relevant_nodes('places', $top_k))

select
    model,
    measure,
    dense_rank() over (order by model, measure) as series,
    interval_id,
    rank,
    ln(rank / $top_k) as depth,
    ln(score / avg(score) over (partition by model, measure, interval_id))
        as lead,
    relevance is not null as is_hit,
    (measure, interval_id) in (select measure, interval_id from truths)
        as has_truth
from places
left join truths using (measure, interval_id, node_id)
order by series, interval_id, rank;
