-- The attributes in $cells that give a node on $side two values, and its name.
with by_node as (
    select attribute, min(name) as name
    from query_table($cells)
    group by
        attribute,
        if(side is not distinct from $side, node_id, null),
        if(side is not distinct from $side and node_id is not null, null, name)
    having min(value) <> max(value)
)

select attribute, min(name) from by_node group by attribute;
