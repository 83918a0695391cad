-- The count-based predictors, from a relation like `popularity_counts`.
-- Sources: Zeng et al. 2013 (pbp), Zhou, Zeng and Wang 2015 (tbp), Abbas,
-- "Rising novelties on evolving networks" (rbdm, rbndm).
-- One row per frame, model and candidate.
create or replace macro internal.counted_scores(counts, pbp_lambda) as table
with shares as (
    select
        *,
        cume_dist() over (partition by frame_id order by recent) as alpha,
        total / sum(total) over frame as total_share,
        recent / greatest(sum(recent) over frame, 1) as recent_share,
        decayed / greatest(sum(decayed) over frame, 1e-300) as decayed_share
    from query_table(counts)
    window frame as (partition by frame_id)
),

scores as (
    select
        frame_id,
        node_id,
        total,
        recent,
        total::double as in_degree,
        total - pbp_lambda::double * (total - recent) as pbp,
        decayed as tbp,
        alpha * recent_share + (1 - alpha) * total_share as rbdm,
        (1 - alpha) * recent_share + alpha * decayed_share as rbndm
    from shares
)

select frame_id, model, node_id, score, total, recent
from scores
unpivot (score for model in (in_degree, pbp, tbp, rbdm, rbndm));
