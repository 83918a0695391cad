-- A relation of classified pairs, with names. An undirected edge has one row.
create or replace macro internal.named_edges(pairs) as table
select edge.*, sources.node as source, targets.node as target
from query_table(pairs) as edge
join main.nodes as sources on sources.node_id = source_id
join main.nodes as targets on targets.node_id = target_id
where not (select undirected from internal.config)
    or internal.is_shown(
        edge_class,
        (sources.side, sources.node, source_id),
        (targets.side, targets.node, target_id)
    );
