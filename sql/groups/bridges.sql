-- The `most` nodes with the most edges, in or out, to groups other than their
-- own. Every group counts on its own here, and a node with none does not count.
-- One row per grouping and rank.
create or replace macro internal.bridges(pairs, grouped, most := 20) as table
with joining as not materialized (
    select
        sources.grouped_by,
        source_id,
        target_id,
        weight,
        sources.own_group as source_group,
        targets.own_group as target_group
    from query_table(pairs)
    join query_table(grouped) as sources on sources.node_id = source_id
    join query_table(grouped) as targets
        on targets.node_id = target_id
        and targets.grouped_by = sources.grouped_by
    where source_group is not null and target_group is not null
),

-- Under --undirected, every edge is there from both ends already.
ends as not materialized (
    select
        grouped_by,
        if(is_in, target_id, source_id) as node_id,
        if(is_in, source_group, target_group) as far_group,
        source_group <> target_group as crosses,
        weight
    from joining, (
        select unnest(if(undirected, [false], [false, true])) as is_in
        from internal.config
    )
),

totals as (
    select
        grouped_by,
        node_id,
        count(*) filter (crosses) as edges,
        sum(weight) filter (crosses) as amount,
        amount / sum(weight) as share
    from ends
    group by grouped_by, node_id
    having edges > 0
),

best as materialized (
    select
        *,
        row_number() over (
            partition by grouped_by
            order by round(ln(amount), 9) desc, node, side
        ) as rank
    from totals
    join main.nodes using (node_id)
    qualify rank <= most
),

reached as (
    select grouped_by, node_id, far_group, round(ln(sum(weight)), 9) as amount
    from ends
    where crosses and (node_id in (select node_id from best)) is true
    group by grouped_by, node_id, far_group
)

select
    grouped_by,
    rank,
    node,
    side,
    label,
    own_group as group_name,
    edges,
    share,
    count(*) as other_groups,
    min_by(far_group, (-reached.amount, far_group)) as mostly
from best
join reached using (grouped_by, node_id)
join query_table(grouped) using (grouped_by, node_id)
group by all
order by grouped_by, rank;
