-- Each interval's graph: one edge per pair, and no self-loops.
-- One row per interval, source and target.
--   weight: The sum of the pair's events' weights under --weighted; else 1.
-- Example: from interval_edges where edge_class = 'homophily' limit 10
create or replace view interval_edges as
with starts as (from main.intervals)

select
    interval_id,
    interval_start,
    sources.node as source,
    targets.node as target,
    weight,
    edge_class,
    local_start
from internal.interval_pairs
join starts using (interval_id)
join main.nodes as sources on sources.node_id = source_id
join main.nodes as targets on targets.node_id = target_id
cross join internal.config
where not undirected
    or internal.is_shown(
        edge_class,
        (sources.side, sources.node, source_id),
        (targets.side, targets.node, target_id)
    );
