-- The `most` nodes with the most edges, in or out, to groups other than their
-- own. Every group counts on its own here, and a node with none does not count.
-- Sums are rounded, since their last digits depend on the order of adding.
-- One row per grouping and rank.
create or replace macro internal.bridges(pairs, grouped, most := 20) as table
with totals as (
    select grouped_by, node_id, round(ln(sum(weight)), 9) as amount
    from internal.edge_ends(pairs, grouped)
    where crosses
    group by grouped_by, node_id
),

best as materialized (
    select
        *,
        row_number() over (
            partition by grouped_by order by amount desc, node, side
        ) as rank
    from totals
    join main.nodes using (node_id)
    qualify rank <= most
),

touching as materialized (
    from query_table(pairs)
    where source_id in (select node_id from best)
        or target_id in (select node_id from best)
),

reached as (
    select
        grouped_by,
        node_id,
        far_group,
        crosses,
        count(*) as ends,
        sum(weight) as total
    from internal.edge_ends('touching', grouped)
    semi join best using (grouped_by, node_id)
    group by all
)

select
    grouped_by,
    rank,
    node,
    side,
    label,
    own_group as group_name,
    sum(if(crosses, ends, 0))::bigint as edges,
    sum(if(crosses, total, 0)) / sum(total) as share,
    count(*) filter (crosses) as other_groups,
    min_by(far_group, (not crosses, -round(ln(total), 9), far_group)) as mostly
from best
join reached using (grouped_by, node_id)
join query_table(grouped) using (grouped_by, node_id)
group by all
order by grouped_by, rank;
