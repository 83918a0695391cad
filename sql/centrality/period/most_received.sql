-- The nodes that can be among the $depth with the highest in-degree over the
-- study period. Events bound it from above, so few need their senders counted.
with totals as materialized (
    select target_id as node_id, sum(if(weighted, weight, 1)) as most
    from internal.graph_events, internal.config
    group by target_id
),

busiest as materialized (from totals order by most desc limit $depth),

firsts as materialized (from internal.received('busiest')),

rivals as (
    from totals
    anti join busiest using (node_id)
    where most >= (select internal.lowest_tie(min(score)) from firsts)
)

select 0 as interval_id, *
from (from firsts union all from internal.received('rivals'));
