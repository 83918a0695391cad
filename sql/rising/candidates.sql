-- The candidates at $cutoffs: their counts, the scores that follow from those
-- and, if $with_gains, what they went on to receive.
with counts as (from internal.popularity_counts($cutoffs)),

judged as (from query_table($cutoffs) where $with_gains)

select scores.*, coalesce(gain, 0) as gain
from internal.counted_scores('counts', $pbp_lambda) as scores
left join internal.future_gains('judged') using (cutoff_id, node_id);
