-- The rows of a relation of (list_id, score) whose score is positive and at
-- least the k-th best of their list. Other columns are passed on.
-- One row per such row.
create or replace macro internal.best_scores(scores, k) as table
with positive as (from query_table(scores) where score > 0),

kth_best as (
    select list_id, internal.lowest_tie(list_min(max(score, k::bigint))) as bar
    from positive
    group by list_id
)

select positive.*
from positive
join kth_best using (list_id)
where score >= bar;
