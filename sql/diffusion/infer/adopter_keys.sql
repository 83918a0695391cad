-- An adopter has the key of the node of its name, so that settings which name
-- nodes apply to it.
-- One row per adopter.
create or replace view internal.adopter_keys as
select
    adopter,
    coalesce(
        if(adopter = min(adopter) over (partition by node), known_id, null),
        adopter + 1 + (select coalesce(max(node_id), 0) from main.nodes)
    ) as node_id
from internal.adopters
left join (select node, min(node_id) as known_id from main.nodes group by node)
    using (node);
