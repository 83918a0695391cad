-- The top `depth` of a relation of (frame_id, model, node_id, score). Only
-- the rows that can reach it are sorted.
-- One row per frame, model and rank.
create or replace macro internal.leaders(scores, depth) as table
with bars as (
    select frame_id, model, list_min(max(score, depth)) * (1 - 1e-6) as bar
    from query_table(scores)
    group by frame_id, model
),

contenders as (
    select model as measure, frame_id as interval_id, node_id, score
    from query_table(scores)
    join bars using (frame_id, model)
    where score >= bar
)

select interval_id as frame_id, measure as model, rank, node_id, score
from internal.ranked('contenders')
where rank <= depth;
