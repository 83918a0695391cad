-- One frame's top `depth`, from relations like `counted_scores` and
-- `popularity_counts`. old_rank is the place by total; null past `depth`.
-- One row per rank.
create or replace macro internal.rising_list(scores, counts, depth) as table
with totals as (
    select frame_id, 'in_degree' as model, node_id, total::double as score
    from query_table(counts)
)

select
    listed.model,
    listed.rank,
    node_id,
    listed.score,
    recent,
    total,
    by_total.rank as old_rank
from internal.leaders(scores, depth) as listed
join query_table(counts) using (node_id)
left join internal.leaders('totals', depth) as by_total using (node_id);
