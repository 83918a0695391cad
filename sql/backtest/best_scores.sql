-- The rows of a relation of (measure, interval_id, node_id, score) whose score
-- is positive and at least the k-th best.
-- One row per measure, interval and such node.
create or replace macro internal.best_scores(scores, k) as table
with positive as (from query_table(scores) where score > 0),

kth_best as (
    select measure, interval_id, list_min(max(score, k::bigint)) as bar
    from positive
    group by measure, interval_id
)

select measure, interval_id, node_id, score
from positive
join kth_best using (measure, interval_id)
where score >= internal.lowest_tie(bar);
