-- The candidates of $measures in $interval_ids, with their $features. `truth`
-- is the node's part of the relevance $ahead intervals later. They go by name,
-- as ties do in a list: keys depend on the order of loading.
with examples as materialized (
    from query_table($features)
    where measure in $measures and interval_id in (select unnest($interval_ids))
),

predicted as (
    select distinct measure, interval_id + $ahead as interval_id from examples
),

truths as (
    select
        measure,
        interval_id - $ahead as interval_id,
        node_id,
        relevance / sum(relevance)
            over (partition by measure, relevant.interval_id) as truth
    from internal.relevant_nodes(
        'predicted', (select top_k from internal.config)
    ) as relevant
)

select
    list_position($measures, measure) - 1 as series,
    interval_id as list_id,
    node_id,
    coalesce(truth, 0) as truth,
    examples.* exclude (measure, interval_id, node_id)
from examples
left join truths using (measure, interval_id, node_id)
join main.nodes using (node_id)
order by series, interval_id, node, side, account;
