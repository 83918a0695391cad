-- Every metric at k for a table or view of predictions, given by name, with
-- the columns (model, measure, interval_start, node, score) and optionally
-- side. Lists go by score, then name; an unknown node is a miss. Only the
-- intervals that backtests score are scored, for measures that are computed.
-- One row per model, measure, interval and metric.
-- Example: from ranking_metrics('forecasts', k := 5) where metric = 'ndcg'
create or replace macro ranking_metrics(relation, k := 10) as table
with given as (
    from query_table(relation)
    union all by name
    select null::varchar as side where false
),

best_first as (
    select
        model::varchar as model,
        measure::varchar as measure,
        internal.interval_of(interval_start::timestamptz, grid) as interval_id,
        node::varchar as node,
        coalesce(side, 'target') as side,
        max(score) as score
    from given, internal.grid
    where score is not null
    group by all
),

own_places as (
    select
        *,
        row_number() over (
            partition by model, measure, interval_id
            order by score desc, node, side
        ) as rank
    from best_first
    semi join internal.backtest_intervals using (interval_id)
    qualify rank <= k
),

own_lists as materialized (
    select model, measure, interval_id, rank, min(node_id) as node_id
    from own_places
    left join main.nodes
        on nodes.node = own_places.node
        and coalesce(nodes.side, 'target') = own_places.side
    group by all
)

select
    model,
    measure,
    interval_id,
    internal.start_of(interval_id, grid) as interval_start,
    metric,
    value
from internal.measured_lists('own_lists', k), internal.grid;
