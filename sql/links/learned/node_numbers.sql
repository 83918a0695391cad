-- The nodes, numbered by their first event and then by name. Ties and samples
-- go by this number, which neither later events nor node ids can change.
with firsts as (
    select node_id, min(time) as first_time
    from (
        select time, unnest([source_id, target_id]) as node_id
        from internal.graph_events
    )
    group by node_id
)

select
    node_id,
    row_number() over (
        order by first_time, coalesce(account, node), node, side
    )::integer as number
from firsts
left join nodes using (node_id);
