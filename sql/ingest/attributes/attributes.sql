-- Each node's attributes: what `label` was last given, or else what its
-- platform last showed.
-- One row per node and attribute.
create or replace view internal.attributes as
with given as (
    select node_id, attribute, value, turn
    from internal.given_attributes as cells
    join internal.namesakes('internal.given_attributes') as meant using (name)
    where cells.side is not distinct from meant.side
),

profiles as (
    select
        coalesce(nodes.node_id, handles.node_id) as node_id,
        profiles.* exclude (load_id, account, handle)
    from internal.profiles
    left join main.nodes
        on nodes.account = coalesce(profiles.account, '@' || profiles.handle)
    left join internal.handles using (handle)
    union all by name
    select author_id as node_id, time as seen, followers, following
    from main.tweets
),

shown as (
    from (
        select node_id, seen, columns(* exclude (node_id, seen))::varchar
        from profiles
        where node_id is not null
    )
    unpivot (value for attribute in (
        display_name, joined, location, verified, followers, following
    ))
)

select
    node_id,
    attribute,
    arg_max(value, (coalesce(turn, 0), seen, value)) as value
from (from given union all by name from shown)
group by node_id, attribute;
