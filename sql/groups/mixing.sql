-- Each group's size and homophily (Coleman 1958) in a relation of pairs: how
-- far the share of its edges that stay inside is from chance, towards all of
-- them (1) or towards none (-1). (other) and (none) have no homophily.
-- One row per grouping, interval and group that has an edge.
create or replace macro internal.mixing(pairs, grouped) as table
with flowing as materialized (from internal.flows(pairs, grouped)),

sizes as (
    select grouped_by, interval_id, group_name, count(*) as nodes
    from (
        select distinct interval_id, unnest([source_id, target_id]) as node_id
        from query_table(pairs)
    )
    join query_table(grouped) using (node_id)
    group by all
),

sending as (
    select
        grouped_by,
        interval_id,
        source_group as group_name,
        sum(events)::bigint as sent,
        sum(if(source_group = target_group, share, 0)) as kept
    from flowing
    group by all
),

receiving as (
    select
        grouped_by,
        interval_id,
        target_group as group_name,
        sum(events)::bigint as received,
        max(expected) as drawn
    from flowing
    group by all
)

select
    grouped_by,
    interval_id,
    group_name,
    nodes,
    coalesce(sent, 0) as sent,
    coalesce(received, 0) as received,
    if(group_name in ('(other)', '(none)'), null, kept) as inside,
    if(inside is null, null, coalesce(drawn, 0)) as expected,
    (inside - expected)
    / nullif(if(inside >= expected, 1 - expected, expected), 0) as homophily
from sizes
left join sending using (grouped_by, interval_id, group_name)
left join receiving using (grouped_by, interval_id, group_name);
