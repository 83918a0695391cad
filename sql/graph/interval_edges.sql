-- Each interval's graph: one edge per pair, and no self-loops.
-- One row per interval, source and target.
--   weight: The sum of the pair's events' weights under --weighted; else 1.
-- Example: from interval_edges where edge_class = 'homophily' limit 10
create or replace view interval_edges as
-- A view cannot tell which intervals are asked for, so it finds all pairs that
-- recur. The rest is done only for the rows that a filter lets through.
with recurring as (
    select source_id, target_id, min(time) as first_time
    from internal.graph_events, internal.config
    group by source_id, target_id
    having min(time) < max(time) or any_value(window_size) > 1
),

seen as materialized (
    select unnest(new_node_ids) as node_id, interval_id as seen_in
    from internal.graph_stats
),

classified as (
    select
        pairs.*,
        if(first_time < interval_start, 'former', internal.class_of(
            sources.seen_in < interval_id, targets.seen_in < interval_id
        )) as edge_class
    from internal.pairs_of('internal.dated_graphs') as pairs
    left join recurring using (source_id, target_id)
    left join seen as sources on sources.node_id = source_id
    left join seen as targets on targets.node_id = target_id
)

select
    interval_id, interval_start, source, target, weight, edge_class, local_start
from internal.named_edges('classified');
