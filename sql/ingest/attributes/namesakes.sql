-- The nodes that the `name`s in a relation mean: in bipartite data, there can
-- be one on each side.
-- One row per name and node.
create or replace macro internal.namesakes(names) as table
select name, namesake.node_id, namesake.side
from internal.nodes_named(names)
join main.nodes as meant using (node_id)
join main.nodes as namesake
    on meant.account is not distinct from namesake.account
    and coalesce(meant.account, meant.node)
        = coalesce(namesake.account, namesake.node);
