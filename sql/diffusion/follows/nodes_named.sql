-- The node that each name in `names` means: the `plain` node of exactly that
-- name, or else the account with that platform id or handle, with or without
-- its @.
-- One row per name that means a node.
create or replace macro internal.nodes_named(names, plain := true) as table
with given as (
    select distinct name, lower(ltrim(name, '@')) as handle
    from query_table(names)
),

accounts as (from main.nodes where account is not null),

matches as (
    select name, node_id, side, 1 as priority
    from given
    join main.nodes on node = name
    where account is null and plain
    union all
    select name, node_id, side, 2
    from given
    join accounts on name = regexp_extract(account, ':(.+)', 1)
    union all
    select name, node_id, null, 3
    from given
    join internal.handles using (handle)
    union all
    select name, node_id, side, 4
    from given
    join accounts on handle = lower(node)
)

select name, first(node_id order by priority, side desc, node_id) as node_id
from matches
group by name;
