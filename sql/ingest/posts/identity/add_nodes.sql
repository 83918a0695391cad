-- Give each account a node.
insert into nodes by name
select
    row_number() over (order by account, side)
    + (select coalesce(max(node_id), 0) from nodes) as node_id,
    node,
    side,
    account
from account_names as named
anti join nodes
    on nodes.account = named.account
    and nodes.side is not distinct from named.side;
