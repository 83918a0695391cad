-- The candidates that gained most, and where each stood by total before.
-- `outcomes` names a relation of (frame_id, node_id, total, gain).
-- One row per frame and rank, down to `depth`; old_rank is null past it.
create or replace macro internal.true_leaders(outcomes, depth) as table
with both_counts as (
    select frame_id, model, node_id, score::double as score
    from query_table(outcomes)
    unpivot (score for model in (gain, total))
)

select
    frame_id,
    node_id,
    max(rank) filter (model = 'gain') as true_rank,
    max(rank) filter (model = 'total') as old_rank
from internal.leaders('both_counts', depth)
group by frame_id, node_id
having true_rank is not null;
