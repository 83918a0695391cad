-- Each edge of a relation of pairs as its two ends see it, if both have a group
-- in `internal.members`. Under --undirected the pairs hold both ends already.
-- One row per grouping, edge and end.
create or replace macro internal.edge_ends(pairs, grouped) as table
select
    sources.grouped_by,
    if(is_in, target_id, source_id) as node_id,
    if(is_in, sources.own_group, targets.own_group) as far_group,
    sources.own_group <> targets.own_group as crosses,
    weight
from query_table(pairs)
join query_table(grouped) as sources on sources.node_id = source_id
join query_table(grouped) as targets
    on targets.node_id = target_id and targets.grouped_by = sources.grouped_by
cross join (
    select unnest(if(undirected, [false], [false, true])) as is_in
    from internal.config
)
where sources.own_group is not null and targets.own_group is not null;
