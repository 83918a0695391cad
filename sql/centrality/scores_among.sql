-- The positive scores of the nodes in $among, in $interval_id and the interval
-- before, each with its place among all nodes.
with positive as materialized (
    select *, {measure: measure, id: interval_id} as list_id
    from internal.scores
    where measure in $measures and score > 0
        and interval_id between $interval_id - 1 and $interval_id
),

placed as (
    select
        measure, interval_id, node_id, score,
        rank() over (partition by list_id order by tier) as overall_place
    from positive
    join internal.tiers('positive') using (list_id, score)
)

from placed semi join query_table($among) using (node_id);
