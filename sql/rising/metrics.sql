-- Precision, novelty, AUC and Kendall's tau at each of $lengths; null where
-- there is nothing to count. `basis` is a place in $bases: the models, then
-- gain and total_weight. $contenders has the candidates near the top by each.
-- What takes every candidate to work out is given: each model's tau in $lists,
-- and in $standings how many candidates a contender by gain outscores.
with scores as (
    select
        ($bases::varchar[])[basis + 1] as measure,
        cutoff as interval_id,
        node_id,
        score
    from query_table($contenders)
),

ranks as materialized (
    select measure as model, interval_id as cutoff, node_id, rank
    from internal.top_ranked('scores', list_max($lengths::integer[]))
),

lengths as (select unnest($lengths::integer[]) as n),

true_tops as (
    select n, cutoff, node_id, (old.rank <= n) is not true as is_newcomer
    from (from ranks where model = 'gain') as truth
    left join (from ranks where model = 'total_weight') as old
        using (cutoff, node_id)
    join lengths on truth.rank <= n
),

tallies as (
    select
        basis,
        cutoff,
        n,
        count(*) as size,
        count(*) filter (rank <= n) as hits,
        count(*) filter (is_newcomer) as newcomers,
        count(*) filter (is_newcomer and rank <= n) as newcomer_hits,
        sum(wins) - size * size / 2 as wins_over_the_rest
    from true_tops
    join (
        select *, ($bases::varchar[])[basis + 1] as model
        from query_table($standings)
    ) using (cutoff, node_id)
    left join ranks using (model, cutoff, node_id)
    group by basis, cutoff, n
),

metrics as (
    select
        make_timestamptz(cutoff) as cutoff,
        ($bases::varchar[])[basis + 1] as model,
        n,
        internal.precision(hits, size) as precision,
        internal.recall(newcomer_hits, newcomers) as novelty,
        wins_over_the_rest / nullif(size * (candidates - size), 0) as auc,
        kendall_tau
    from query_table($lists)
    cross join lengths
    left join tallies using (basis, cutoff, n)
)

select
    $plan as plan,
    $options as options,
    $past as past,
    $future as future,
    *
from metrics
unpivot include nulls (
    value for metric in (precision, novelty, auc, kendall_tau)
);
