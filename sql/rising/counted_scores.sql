-- The count-based predictors, from a relation like `popularity_counts`.
-- Sources: Zeng et al. 2013 (pbp), Zhou, Zeng and Wang 2015 (tbp), Abbas,
-- "Rising novelties on evolving networks" (rbdm, rbndm).
-- One row per cutoff and candidate.
create or replace macro internal.counted_scores(counts, pbp_lambda) as table
with alphas as (
    select
        cutoff_id,
        recent,
        sum(nodes) over (partition by cutoff_id order by recent)
            / sum(nodes) over (partition by cutoff_id) as alpha
    from (
        select cutoff_id, recent, count(*) as nodes
        from query_table(counts)
        group by all
    )
),

sums as (
    select
        cutoff_id,
        sum(total::double) as all_total,
        sum(recent::double) as all_recent,
        sum(decayed) as all_decayed
    from query_table(counts)
    group by cutoff_id
),

shares as (
    select
        *,
        total / all_total as total_share,
        recent / greatest(all_recent, 1) as recent_share,
        decayed / greatest(all_decayed, 1e-300) as decayed_share
    from query_table(counts)
    join alphas using (cutoff_id, recent)
    join sums using (cutoff_id)
)

select
    cutoff_id,
    node_id,
    total,
    recent,
    total::double as in_degree,
    total - pbp_lambda::double * (total - recent) as pbp,
    decayed as tbp,
    alpha * recent_share + (1 - alpha) * total_share as rbdm,
    (1 - alpha) * recent_share + alpha * decayed_share as rbndm
from shares;
