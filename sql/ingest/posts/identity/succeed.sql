-- Make `nodes` follow from `former_names` to `account_names`.

-- The nodes of accounts that are no more, and the account that each gives way
-- to: a handle to its last holder, and an id to its handle if that is unheld.
create or replace temp table successions as
with outdated as (
    select nodes.*, coalesce(former.handle, nodes.account[2:]) as handle
    from nodes
    anti join account_names as named
        on named.account = nodes.account
        and named.side is not distinct from nodes.side
    left join former_names as former
        on former.account = nodes.account
        and former.side is not distinct from nodes.side
    where former.account is not null or starts_with(nodes.account, '@')
),

heirs as (
    select node_id as was, label, outdated.account, span.account as heir
    from outdated
    left join (from handle_spans where until_us = 9e18::bigint) as span
        on span.handle = outdated.handle
        and starts_with(span.account, '@') <> starts_with(outdated.account, '@')
)

select
    heirs.*,
    coalesce(nodes.node_id, min(was) over (partition by heir)) as now
from heirs
left join nodes on nodes.account = heir;

insert into loose_nodes
select was from successions semi join former_names using (account);

delete from successions where heir is null;

-- A name that was changed by hand stays. A node that gives way to an account
-- without one becomes that account, and keeps its events.
update nodes set node = renamed.node
from (
    select node_id, named.node
    from nodes
    left join (from successions where was = now) as succession on was = node_id
    join account_names as named
        on named.account = coalesce(heir, nodes.account)
        and named.side is not distinct from nodes.side
    left join former_names as former
        on former.account = nodes.account
        and former.side is not distinct from nodes.side
    where nodes.node <> named.node
        and nodes.node = coalesce(former.node, nodes.node)
) as renamed
where nodes.node_id = renamed.node_id;

update nodes set account = heir
from successions
where node_id = was and was = now;

delete from successions where was = now;

select count(*) from successions;
