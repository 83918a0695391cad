-- What has read an event or post of a node that came, went or was renamed:
-- names break ties in every list, and a node without one is on no list.
create or replace macro internal.readers_of_nodes(changed) as table
with renamed as materialized (
    select node_id
    from query_table(changed)
    group by node_id, node, side, account
    having sum(change) <> 0
),

times as (
    select time from main.edges semi join renamed on node_id = source_id
    union all
    select time from main.edges semi join renamed on node_id = target_id
    union all
    select time from main.tweets semi join renamed on node_id = author_id
)

from internal.readers_of_edges('times');
