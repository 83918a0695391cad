-- The pairs whose first event falls in the span of some graphs, each with its
-- class: a node has been seen unless it is new in the pair's first interval.
-- `stats` names the rows of `internal.graph_stats`.
-- One row per source and target.
create or replace macro internal.new_pairs(graphs, stats) as table
with span as materialized (
    select
        any_value(grid) as grid,
        min(interval_id) as oldest,
        max(interval_id) as newest,
        internal.start_of(oldest, any_value(grid)) as span_from,
        internal.start_of(newest + 1, any_value(grid)) as span_to
    from query_table(graphs), internal.grid
    having count(*) > 0
),

before as (
    select timestamptz '-infinity' as span_from, span.span_from as span_to
    from span
),

first_events as materialized (
    select source_id, target_id, min(time) as first_time
    from internal.links_in('span')
    group by source_id, target_id
),

-- With nothing before the span, this spares hashing all of its pairs.
unmet as (
    from first_events where not exists (from internal.links_in('before'))
    union all
    from (from first_events where exists (from internal.links_in('before')))
    anti join internal.links_in('before') using (source_id, target_id)
),

newcomers as materialized (
    select internal.node_key(interval_id, unnest(new_node_ids)) as newcomer
    from query_table(stats)
    semi join span on interval_id between oldest and newest
)

-- As joins, these would hash the pairs, which DuckDB takes for few.
select
    internal.interval_of(first_time, grid) as linked,
    source_id,
    target_id,
    internal.class_of(
        internal.node_key(linked, source_id) not in (from newcomers),
        internal.node_key(linked, target_id) not in (from newcomers)
    ) as edge_class
from unmet
cross join span;
