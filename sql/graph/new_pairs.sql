-- The pairs whose first event falls in the span of some graphs, each with its
-- class: a node has been seen if it is in the graph of an earlier interval.
-- `stats` names the rows of `internal.graph_stats`.
-- One row per source and target.
create or replace macro internal.new_pairs(graphs, stats) as table
with span as materialized (
    select
        any_value(grid) as grid,
        internal.start_of(min(interval_id), any_value(grid)) as span_from,
        internal.start_of(max(interval_id) + 1, any_value(grid)) as span_to
    from query_table(graphs), internal.grid
    having count(*) > 0
),

before as (
    select timestamptz '-infinity' as span_from, span.span_from as span_to
    from span
),

first_events as (
    select source_id, target_id, min(time) as first_time
    from internal.links_in('span')
    group by source_id, target_id
),

seen as materialized (
    select unnest(new_node_ids) as node_id, interval_id
    from query_table(stats)
    where exists (from span)
)

select
    internal.interval_of(first_time, grid) as linked,
    source_id,
    target_id,
    internal.class_of(
        sources.interval_id < linked, targets.interval_id < linked
    ) as edge_class
from first_events
anti join internal.links_in('before') using (source_id, target_id)
-- Every end is in `seen`. An inner join would hash the pairs, taken for few.
left join seen as sources on sources.node_id = source_id
left join seen as targets on targets.node_id = target_id
cross join span;
