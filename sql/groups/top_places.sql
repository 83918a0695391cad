-- How many places on each top list of a measure the groups hold.
-- One row per grouping, scored interval and group.
--   places: The length of the list.
create or replace macro internal.top_places(grouped, by_measure) as table
with held as (
    select grouped_by, interval_id, group_name, count(*) as top_nodes
    from internal.top_lists
    join query_table(grouped) using (node_id)
    where measure = by_measure and rank <= (select top_k from internal.config)
    group by all
),

lengths as (
    select grouped_by, interval_id, sum(top_nodes) as places
    from held
    group by all
)

select
    grouped_by,
    interval_id,
    group_name,
    coalesce(top_nodes, 0) as top_nodes,
    places
from (select distinct grouped_by, group_name from query_table(grouped))
join lengths using (grouped_by)
left join held using (grouped_by, interval_id, group_name);
