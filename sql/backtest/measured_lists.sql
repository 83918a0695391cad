-- Every metric at k for predicted top lists. `predicted` names a relation of
-- (model, measure, interval_id, rank, node_id), where one row with rank 1 and
-- no node is an empty list.
-- One row per model, measure, interval and metric.
create or replace macro internal.measured_lists(predicted, k) as table
with numbered as materialized (
    select
        *,
        dense_rank() over (order by measure, interval_id) as truth_id,
        row_number() over (order by measure, interval_id, model) as list_id
    from (
        select distinct model, measure, interval_id from query_table(predicted)
    )
),

predicted_places as (
    select list_id, truth_id, rank, node_id
    from query_table(predicted)
    join numbered using (model, measure, interval_id)
),

true_scores as materialized (
    select truth_id as list_id, node_id, relevance as score
    from internal.relevant_nodes('numbered', k)
    join (select distinct truth_id, measure, interval_id from numbered)
        using (measure, interval_id)
),

-- Scores that tie are equally relevant, which matters to Kendall's tau.
evened as materialized (
    select
        list_id,
        score,
        max(score) over (partition by list_id, tier) as relevance
    from internal.tiers('true_scores')
),

true_places as not materialized (
    select list_id as truth_id, node_id, relevance
    from true_scores
    join evened using (list_id, score)
)

select model, measure, interval_id, metric, value
from internal.list_metrics('predicted_places', 'true_places', k)
join numbered using (list_id);
