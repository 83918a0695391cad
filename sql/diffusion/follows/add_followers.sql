-- Add a node for each name in the $staged follows that means none yet.
insert into nodes by name
with ends as (
    select unnest([source, target]) as name from query_table($staged)
),

strangers as (
    select
        if(name like '@_%', lower(name), null) as account,
        min(if(name like '@_%', name[2:], name)) as node
    from ends
    anti join internal.nodes_named('ends') using (name)
    group by account, if(name like '@_%', null, name)
)

select
    row_number() over (order by node, account)
        + (select coalesce(max(node_id), 0) from nodes) as node_id,
    node,
    account
from strangers;
