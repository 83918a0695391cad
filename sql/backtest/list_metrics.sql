-- Every ranking metric at k. `lists` names a relation of (list_id, truth_id,
-- rank, node_id), where one row with rank 1 and no node is an empty list.
-- `relevant` names one of (truth_id, node_id, relevance). A list whose truth
-- has no relevant node is left out.
-- Sources: Jarvelin and Kekalainen 2002 (dcg), Burges et al. 2005 (dcg_exp),
-- Moffat and Zobel 2008 (rbp), Chapelle et al. 2009 (err).
-- One row per list and metric.
create or replace macro internal.list_metrics(lists, relevant, k) as table
with levels as (
    select
        truth_id,
        relevance,
        count(*) as nodes,
        (sum(nodes) over by_relevance)::bigint as last_rank,
        first(relevance) over by_relevance as best
    from query_table(relevant)
    group by truth_id, relevance
    window by_relevance as (partition by truth_id order by relevance desc)
),

ideals as materialized (
    select
        truth_id,
        best,
        max(last_rank) as relevant_nodes,
        internal.dcg(relevance, rank, k) as ideal_dcg,
        internal.dcg(pow(2, relevance / best) - 1, rank, k) as ideal_dcg_exp,
        0.2 * sum(relevance * pow(0.8, rank - 1)) filter (rank <= k)
            as ideal_rbp
    from (
        -- Ties can be long, and of their places only the first k count.
        select
            *,
            last_rank - nodes + unnest(range(1, least(nodes, k) + 1)) as rank
        from levels
    )
    group by truth_id, best
),

places as materialized (
    select
        list_id,
        truth_id,
        rank,
        coalesce(truths.relevance, 0) as relevance,
        coalesce(pow(2, truths.relevance / best) - 1, 0) as exp_gain
    from query_table(lists)
    join ideals using (truth_id)
    left join query_table(relevant) as truths using (truth_id, node_id)
    where rank <= k
),

-- A reader stops at each place with probability exp_gain / 2.
readings as (
    select
        *,
        product(1 - exp_gain / 2) over (
            partition by list_id order by rank rows unbounded preceding
        ) / (1 - exp_gain / 2) as reached
    from places
),

totals as (
    select
        list_id,
        truth_id,
        count(*) filter (relevance > 0) as hits,
        sum(relevance) as cg,
        internal.dcg(relevance, rank, k) as dcg,
        internal.dcg(exp_gain, rank, k) as dcg_exp,
        0.2 * sum(relevance * pow(0.8, rank - 1)) as rbp,
        sum(reached * exp_gain / 2 / rank) as err
    from readings
    group by list_id, truth_id
),

orders as (
    select list_id, -rank as predicted, relevance as actual from places
),

metrics as (
    select
        list_id,
        internal.precision(hits, k) as precision,
        internal.recall(hits, relevant_nodes) as recall,
        cg::double as cg,
        dcg,
        dcg / ideal_dcg as ndcg,
        dcg_exp,
        dcg_exp / ideal_dcg_exp as ndcg_exp,
        rbp,
        rbp / ideal_rbp as nrbp,
        err,
        tau.value as kendall_tau
    from totals
    join ideals using (truth_id)
    join internal.kendall_tau('orders') as tau using (list_id)
)

select list_id, metric, value
from metrics
unpivot include nulls (value for metric in (columns(* exclude (list_id))));
