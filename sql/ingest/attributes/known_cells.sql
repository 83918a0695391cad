-- Those of the $cells that name a node.
with cells as (
    select unnest([clean_name(cell), whole_id(cell)]) as name, cell
    from query_table($cells)
)

select distinct cell
from cells semi join internal.nodes_named('cells') using (name);
