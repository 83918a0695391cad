-- The count-based predictors, from a relation like `popularity_counts`.
-- Sources: Zeng et al. 2013 (pbp), Zhou, Zeng and Wang 2015 (tbp), Abbas,
-- "Rising novelties on evolving networks" (rbdm, rbndm).
-- One row per cutoff and candidate.
create or replace macro internal.counted_scores(counts, pbp_lambda) as table
with alphas as (
    select
        cutoff_id,
        level,
        sum(nodes) over (partition by cutoff_id order by level)
            / sum(nodes) over (partition by cutoff_id) as alpha
    from (
        -- As floats, sums that differ only by rounding are equal.
        select cutoff_id, recent_weight::float as level, count(*) as nodes
        from query_table(counts)
        group by all
    )
),

sums as (
    select
        cutoff_id,
        sum(total_weight) as all_total,
        sum(recent_weight) as all_recent,
        sum(decayed) as all_decayed
    from query_table(counts)
    group by cutoff_id
),

shares as (
    select
        *,
        total_weight / all_total as total_share,
        recent_weight / greatest(all_recent, 1e-300) as recent_share,
        decayed / greatest(all_decayed, 1e-300) as decayed_share
    from (select *, recent_weight::float as level from query_table(counts))
    join alphas using (cutoff_id, level)
    join sums using (cutoff_id)
)

select
    cutoff_id,
    node_id,
    total,
    recent,
    total_weight,
    recent_weight,
    total_weight as in_degree,
    (1 - pbp_lambda::double) * total_weight + pbp_lambda::double * recent_weight
        as pbp,
    decayed as tbp,
    alpha * recent_share + (1 - alpha) * total_share as rbdm,
    (1 - alpha) * recent_share + alpha * decayed_share as rbndm
from shares;
