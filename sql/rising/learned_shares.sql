-- The score of `learned`: a softmax over each frame's candidates. `features`
-- names a relation like `rising_features`, `weights` one of (feature, weight).
-- One row per frame and candidate.
create or replace macro internal.learned_shares(features, weights) as table
with terms as (
    from query_table(features)
    unpivot (value for feature in (columns(* exclude (frame_id, node_id))))
),

odds as (
    select
        frame_id,
        node_id,
        sum(weight * value) as logit,
        exp(logit - max(logit) over (partition by frame_id)) as odds
    from terms
    join query_table(weights) using (feature)
    group by frame_id, node_id
)

select frame_id, node_id, odds / sum(odds) over (partition by frame_id) as score
from odds;
