-- What the listed names mean. A handle means its last holder. A name in an
-- export means the account that edge lists or follows name and that shows it,
-- or else a plain node.
create or replace temp table meanings as
with handles as (
    select key, coalesce(holder.node_id, nodes.node_id) as node_id
    from internal.listed_names as listed
    left join internal.handles as holder on '@' || holder.handle = name
    left join nodes
        on account = name and nodes.side is not distinct from listed.side
    where not is_shown
),

named as (
    from nodes
    where account is null or node_id in (
        select node_id from handles
        union all
        select unnest([source_id, target_id]) from internal.hand_edges
        where tweet_id is null
        union all
        select unnest([source_id, target_id])
        from (from internal.listed_rows union all from changed_rows) as listed
        semi join internal.load_records as loads
            on loads.load_id = listed.load_id and format = 'follow list'
    )
)

from handles
union all
select
    key,
    coalesce(
        first(named.node_id order by account nulls last),
        any_value(listed.node_id) filter (
            listed.node_id in (select node_id from named where account is null)
        )
    )
from internal.listed_names as listed
left join named on node = name and named.side is not distinct from listed.side
where is_shown
group by key;

create or replace temp table moved_names as
select key, meanings.node_id
from meanings
join internal.listed_names as listed using (key)
where meanings.node_id is distinct from listed.node_id;

update internal.listed_names set node_id = moved_names.node_id
from moved_names
where listed_names.key = moved_names.key;

drop table meanings;
