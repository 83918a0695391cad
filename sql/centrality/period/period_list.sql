-- The top list of the whole study period, by in-degree. Events bound that from
-- above, so few nodes need their senders counted.
-- One row per rank.
-- @reads events, weighted, top_k
-- @reach everything
-- @over internal.once
create or replace macro internal.period_list_of(wanted) as table
with totals as materialized (
    select target_id as node_id, sum(if(weighted, weight, 1)) as most
    from internal.graph_events, internal.config
    group by target_id
),

busiest as materialized (
    from totals order by most desc limit (select top_k from internal.config)
),

firsts as materialized (from internal.received('busiest')),

rivals as (
    from totals
    anti join busiest using (node_id)
    where most >= (select internal.lowest_tie(min(score)) from firsts)
),

contenders as materialized (
    select 'in_degree' as measure, 0 as interval_id, *
    from (from firsts union all from internal.received('rivals'))
)

select * exclude (interval_id)
from internal.listed('contenders', (select top_k from internal.config));
