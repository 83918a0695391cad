-- The nodes joined to a node in the interval that holds a time; with no time,
-- the current one. The direction is "in" for those that point to it, else
-- "out"; under --undirected it is "both".
-- One row per direction and neighbour.
-- Example: from neighbors((select node from top_at() where rank = 1))
create or replace macro neighbors(node_name, at_time := null) as table
with asked as materialized (from internal.asked_nodes(node_name)),

graph as (
    from internal.graphs
    where interval_id = (from internal.asked_interval(at_time))
),

ends as (
    select
        unnest(['in', 'out']) as direction,
        unnest([target_id, source_id]) as own_id,
        unnest([source_id, target_id]) as node_id,
        weight
    from internal.pairs_of('graph')
),

own_ends as materialized (
    select * replace (if(undirected, 'both', direction) as direction)
    from ends, (select undirected from internal.config)
    where own_id in (from asked) and not (undirected and direction = 'in')
)

select direction, node, weight, side, label
from own_ends
join (from main.nodes semi join own_ends using (node_id)) using (node_id)
order by direction, weight desc, node, side;
