-- The pairs worth scoring at the steps $first to $last of the $lists: a few for
-- each pair that occurred, however large a hub is. If $node is not 0, the pairs
-- of that node alone, and more of them. `shared` weighs shared neighbours.
with lists as (from query_table($lists) where step between $first and $last),

-- A pair or a node is recent for 4 to 16 steps: the more frequent, the longer.
recent as materialized (
    select
        source,
        target,
        unnest(range(
            greatest(memory.step + 1, $first),
            1 + least(
                next, $last, memory.step + 4 * least(pairs_16, 4)::integer
            )
        ))::integer as now,
        now - memory.step - 1 as gap,
        late * 0.5 ** (4 * gap) + amount_1 * 0.5 ** gap
            + amount_4 * 0.5 ** (gap / 4) / 4 as activity
    from query_table($memory) as memory
    where step between $first - 16 and $last - 1 and source + target > 0
),

-- The sources, and apart from them the targets, by their activity.
ranked as materialized (
    select
        step,
        source + target as node,
        target = 0 as is_source,
        row_number() over (
            partition by step, is_source order by activity desc, node
        ) as rank,
        budget
    from recent
    join lists on step = now
    where source = 0 or target = 0
),

-- Active sources × popular targets, where the product of their ranks is small.
reaches as (
    select
        step,
        node as source,
        unnest(range(1, (2 * budget / ln(budget) / rank)::integer + 1)) as rank
    from ranked
    where is_source
),

-- Each node's 16 most active pairs, whichever way they run.
closest as materialized (
    select now as step, node, other
    from (
        select
            now,
            unnest([source, target]) as node,
            unnest([target, source]) as other,
            activity
        from recent, internal.link_shape
        where source > 0 and target > 0 and not is_bipartite
    )
    group by now, node, other
    qualify row_number() over (
        partition by now, node order by max(activity) desc, other desc
    ) <= 16
),

-- Two nodes are neighbours if each is among the other's closest.
neighbours as materialized (
    select *, count(*) over (partition by step, node) as degree
    from closest
    semi join (select step, other as node, node as other from closest)
        using (step, node, other)
),

-- From an active source to its neighbours' neighbours.
paths as materialized (
    select
        ranked.step,
        ranked.node as source,
        second.other as target,
        sum(1 / sqrt(second.degree))::float as shared,
        any_value(rank) as rank,
        any_value(budget) as budget
    from ranked
    join neighbours as first using (step, node)
    join neighbours as second
        on (second.step, second.node) = (first.step, first.other)
    where is_source and (rank <= greatest(budget / 8, 50) or source = $node)
    group by ranked.step, source, target
),

-- All whom $node has met, and the 100 busiest that it could meet.
partners as materialized (
    select source + target - $node as other, min(step) as met
    from query_table($memory)
    where $node > 0 and $node in (source, target)
    group by other
),

others as (
    select step, other from lists join partners on met < step
    union all
    select step, node
    from ranked
    where is_source = $is_target and rank <= 100
        and step > (select min(met) from partners)
),

proposed as (
    select now as step, source, target from recent
    union all
    select now, target, source
    from recent, internal.link_shape
    where gap < 2 and not is_bipartite
    union all
    select step, source, node
    from reaches join ranked using (step, rank)
    where not is_source
    union all
    select step, source, target
    from paths
    qualify source = $node or budget >= row_number() over (
        partition by step order by shared / sqrt(rank) desc, source, target
    )
    union all
    select step, if($is_target, other, $node), if($is_target, $node, other)
    from others
)

select
    step,
    if(is_symmetric, greatest(pair.source, pair.target), pair.source) as source,
    if(is_symmetric, least(pair.source, pair.target), pair.target) as target,
    coalesce(max(shared), 0) as shared
from proposed as pair
left join paths using (step, source, target)
cross join internal.link_shape
where pair.source <> pair.target and least(pair.source, pair.target) > 0 and (
    $node in (0, pair.source)
    or ($node = pair.target and (is_symmetric or $is_target))
)
group by all;
