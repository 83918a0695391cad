-- The $wanted columns of the candidates at $cutoffs: their counts, the scores
-- that follow from those and, if it is wanted, the gain that came.
with counts as (from internal.popularity_counts($cutoffs)),

judged as (from query_table($cutoffs) where 'gain' in $wanted)

select columns(lambda name: name in $wanted)
from (
    select scores.*, coalesce(gain, 0) as gain
    from internal.counted_scores('counts', $pbp_lambda) as scores
    left join internal.future_gains('judged') using (cutoff_id, node_id)
);
