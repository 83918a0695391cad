-- The model `moving_average`: a node's mean share of the measure's total over
-- the last 16 intervals. An interval weighs by a half-life of two, times its
-- events, so that a few stray ones count for little. Off the stored top list,
-- which is at least 100 deep, a share counts as 0.
with lists as materialized (
    select *, row_number() over ()::integer as list_id
    from query_table($wanted)
),

lookbacks as materialized (
    select
        list_id,
        measure,
        past.interval_id as past_id,
        events * pow(0.5, lag / 2)
            / sum(events * pow(0.5, lag / 2)) over (partition by list_id)
            as weight
    from (select *, unnest(range(1, 17)) as lag from lists) as lagged
    join internal.event_counts as past
        on past.interval_id = lagged.interval_id - lag
),

totals as (
    select measure, interval_id, sum(score) as total
    from internal.scores
    where interval_id between (select min(past_id) from lookbacks)
        and (select max(past_id) from lookbacks)
    group by measure, interval_id
),

shares as materialized (
    select measure, interval_id as past_id, node_id, score / total as share
    from internal.top_lists
    join totals using (measure, interval_id)
),

means as materialized (
    select list_id, node_id, sum(weight * share) as score
    from lookbacks
    join shares using (measure, past_id)
    group by list_id, node_id
)

select measure, interval_id, node_id, score
from internal.best_scores('means', (select top_k from internal.config))
join lists using (list_id);
