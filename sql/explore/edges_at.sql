-- The rows of `interval_edges` for the interval that holds a time, by default
-- the current one. On large data this is much quicker than filtering the view.
-- One row per source and target.
-- Example: select edge_class, count(*) from edges_at() group by all
create or replace macro edges_at(at_time := null) as table
with graph as (
    from internal.graphs
    where interval_id = (from internal.asked_interval(at_time))
)

select sources.node as source, targets.node as target, weight, edge_class
from internal.classified_pairs('graph')
join main.nodes as sources on sources.node_id = source_id
join main.nodes as targets on targets.node_id = target_id
cross join internal.config
where not undirected
    or internal.is_shown(
        edge_class,
        (sources.side, sources.node, source_id),
        (targets.side, targets.node, target_id)
    );
