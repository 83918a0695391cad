-- The rows of `group_summary` for the period's pairs, these members and this
-- measure.
-- One row per grouping and group.
create or replace macro internal.describe_groups(
    pairs, grouped, by_measure
) as table
with degrees as (
    select target_id as node_id, sum(weight) as degree
    from query_table(pairs)
    group by target_id
),

foremost as (
    select
        grouped_by,
        group_name,
        min_by(coalesce(label, node), (-round(ln(degree), 9), node, side), 3)
            .array_to_string(', ') as leaders
    from degrees
    join query_table(grouped) using (node_id)
    join main.nodes using (node_id)
    group by all
),

holding as (
    select grouped_by, group_name, sum(top_nodes) / sum(places) as top_share
    from internal.top_places(grouped, by_measure)
    where not exists (
        from internal.graphs
        anti join (from internal.scored where measure = by_measure)
            using (interval_id)
    )
    group by all
)

select mixed.* exclude (interval_id), top_share, leaders, hashtags
from internal.mixing(pairs, grouped) as mixed
left join holding using (grouped_by, group_name)
left join foremost using (grouped_by, group_name)
left join internal.group_hashtags(grouped) using (grouped_by, group_name)
order by grouped_by, internal.group_order(group_name), nodes desc, group_name;
