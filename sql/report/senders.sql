-- The five nodes that pointed most at each node, and how many did so at all.
with span as materialized (
    select
        internal.start_of($senders_id, grid) as span_from,
        internal.start_of($last_id + 1, grid) as span_to
    from internal.grid
),

wanted as materialized (
    select node_id
    from internal.top_lists
    where $listed and rank <= $depth
    group by node_id
    order by min(rank), node_id
    limit $most_scores // 10
),

pairs as materialized (
    select target_id, source_id, count(*) as events
    from internal.links_in('span')
    -- A semi join would hash the events, which DuckDB takes for few.
    where $is_tiny or (target_id in (from wanted)) is true
    group by all
),

firsts as (
    select
        target_id,
        count(*) as all_senders,
        sum(events)::bigint as all_events,
        unnest(min_by(node_id, (-events, node), 5)) as source_id
    from pairs
    join nodes on node_id = source_id
    group by target_id
    order by all_events desc, target_id
    limit $most_scores // 3
)

select
    targets.node as target,
    targets.side as target_side,
    all_senders,
    all_events,
    sources.node,
    sources.side,
    sources.label,
    events
from firsts
join pairs using (target_id, source_id)
join nodes as targets on targets.node_id = target_id
join nodes as sources on sources.node_id = source_id
order by target, target_side, events desc, sources.node;
