-- Pair each row of `input_rows` that has a label with the node of its name.
-- In bipartite data that can be one on each side.
with given as (
    select
        clean_name(columns(lambda name: name = $node)) as name,
        clean_name(columns(lambda name: name = $label)) as label
    from input_rows
),

namesakes as (
    select name, namesake.node_id, namesake.side
    from internal.nodes_named('given')
    join nodes as meant using (node_id)
    join nodes as namesake
        on meant.account is not distinct from namesake.account
        and coalesce(meant.account, meant.node)
            = coalesce(namesake.account, namesake.node)
)

select name, label, node_id, side
from given
left join namesakes using (name)
where name <> '' and label <> '';
