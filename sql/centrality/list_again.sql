-- The top lists of $scores, $depth deep, in $interval_id and the interval
-- before. Only the former has its evidence.
with own as materialized (
    from query_table($scores)
    where measure in $measures and score > 0
        and interval_id between $interval_id - 1 and $interval_id
),

bars as (
    select measure, interval_id, max(score, $depth)[-1] as bar
    from own
    group by all
),

graph as (from internal.graphs where interval_id = $interval_id),

received as (
    select target_id as node_id, sum(events) as events, count(*) as senders
    from internal.pairs_of('graph')
    group by target_id
),

contenders as materialized (
    select
        measure, interval_id, node_id, score,
        coalesce(events, 0)::bigint as events,
        coalesce(senders, 0) as senders
    from own
    join bars using (measure, interval_id)
    left join received using (node_id)
    where score >= internal.lowest_tie(bar)
)

from internal.listed('contenders', 1e9);
