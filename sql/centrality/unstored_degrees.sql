-- The degree measures of those of `graphs` that `compute` has yet to do.
-- One row per interval and node.
--   senders: How many nodes point at it.
create or replace macro internal.unstored_degrees(graphs) as table
with unscored as (
    from query_table(graphs)
    anti join internal.core_scores_done using (interval_id)
),

links as materialized (
    select
        {interval_id: interval_id, node_id: source_id} as source,
        {interval_id: interval_id, node_id: target_id} as target,
        weight
    from internal.pairs_of('unscored')
),

parts as (
    select *, 0 as senders from internal.degree_scores('links')
    union all
    select target, 0, 0, 0, 1 from links
)

select
    node.interval_id,
    node.node_id,
    sum(in_degree) as in_degree,
    sum(out_degree) as out_degree,
    sum(negative_beta) as negative_beta,
    sum(senders)::integer as senders
from parts
group by node;
