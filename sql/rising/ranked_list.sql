-- The top `depth` of a relation of candidates, each with its counts and a
-- score. old_rank is the rank by total; null past `depth`.
-- One row per rank.
create or replace macro internal.ranked_list(candidates, depth) as table
with scores as (
    select 'score' as measure, 0 as interval_id, node_id, score
    from query_table(candidates)
    union all
    select 'total', 0, node_id, total_weight from query_table(candidates)
),

ranks as (
    select
        node_id,
        max(rank) filter (measure = 'score') as rank,
        max(rank) filter (measure = 'total') as old_rank
    from internal.top_ranked('scores', depth)
    group by node_id
)

select
    rank, node_id, score, recent, total, recent_weight, total_weight, old_rank
from query_table(candidates)
join ranks using (node_id)
where rank is not null;
