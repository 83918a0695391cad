-- Each name's attributes as a map. A name that two nodes share has none.
select node as own_node, side as own_side, any_value(facts) as facts
from main.nodes
left join (
    select node_id, map(list(attribute), list(value)) as facts
    from internal.traits
    group by node_id
) using (node_id)
group by all
having count(*) = 1 and count(facts) = 1;
