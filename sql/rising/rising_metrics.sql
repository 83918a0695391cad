-- Precision, novelty, AUC and Kendall's tau at each of `lengths`. `scores`
-- names a relation of (frame_id, model, node_id, score, gain) that holds every
-- candidate, and `truths` one like `true_leaders`. Tau has no list length, so
-- it is the same at each. A metric without anything to count is null.
-- One row per frame, model, length and metric.
create or replace macro internal.rising_metrics(scores, truths, lengths)
as table
with lists as (
    select
        frame_id,
        model,
        hash(frame_id, model) as list_id,
        count(*) as candidates
    from query_table(scores)
    group by frame_id, model
),

-- Scores that differ only by rounding tie.
levels as (
    select
        hash(frame_id, model) as list_id,
        node_id,
        (ln(greatest(score, 1e-300)) * 1e9)::bigint as predicted,
        gain as actual
    from query_table(scores)
),

standings as (
    select
        list_id,
        node_id,
        rank() over upwards - 1 as below,
        cume_dist() over upwards as share_up_to
    from levels
    window upwards as (partition by list_id order by predicted)
),

-- A true leader's wins over all candidates: a tie is half a win.
leaders as (
    select
        list_id,
        true_rank,
        old_rank,
        listed.rank,
        (below + round(share_up_to * candidates)) / 2 as wins
    from lists
    join query_table(truths) using (frame_id)
    join standings using (list_id, node_id)
    left join internal.leaders(scores, list_max(lengths)) as listed
        using (frame_id, model, node_id)
),

metrics as (
    select
        frame_id,
        model,
        n,
        count(true_rank) as size,
        count(*) filter (rank <= n) / nullif(size, 0) as precision,
        avg(((rank <= n) is true)::integer)
            filter (true_rank <= n and (old_rank <= n) is not true) as novelty,
        (sum(wins) - size * size / 2) / nullif(size * (candidates - size), 0)
            as auc,
        tau.value as kendall_tau
    from lists
    cross join unnest(lengths) as asked (n)
    left join leaders on leaders.list_id = lists.list_id and true_rank <= n
    left join internal.kendall_tau('levels') as tau
        on tau.list_id = lists.list_id
    group by frame_id, model, n, candidates, tau.value
)

select frame_id, model, n, metric, value
from metrics
unpivot include nulls (
    value for metric in (precision, novelty, auc, kendall_tau)
);
