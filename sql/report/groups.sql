-- The seven largest groups of each grouping, and the rest together. One pass
-- over the graph gives four parts: the groups, their three members of highest
-- in-degree, the flows between them, and their shares of the top lists.
with whole as materialized (from internal.period_pairs),

assignments as materialized (from internal.node_groups where $any_grouping),

everyone as materialized (from internal.members('whole', 'assignments', 7)),

described as materialized (
    select mixed.* exclude (interval_id), hashtags
    from internal.mixing('whole', 'everyone') as mixed
    left join (from internal.group_hashtags('everyone') where $shows_texts)
        using (grouped_by, group_name)
),

degrees as (
    select target_id as node_id, round(ln(sum(weight)), 9) as degree
    from whole
    group by target_id
),

top_members as materialized (
    select
        grouped_by, group_name, node, side, label,
        row_number() over (
            partition by grouped_by, group_name order by degree desc, node, side
        ) as rank
    from degrees
    join everyone using (node_id)
    join nodes using (node_id)
    qualify rank <= 3
),

-- A community is known by its first member. `ordinal` picks a group's colour;
-- 8 and 9 are grey.
titled as materialized (
    select
        grouped_by,
        group_name,
        if(
            grouped_by = 'community' and group_name <> '(other)',
            concat_ws(', around ', group_name, coalesce(label, node)),
            group_name
        ) as title,
        coalesce(
            7 + list_position(['(other)', '(none)'], group_name),
            row_number() over (
                partition by grouped_by
                order by internal.group_order(group_name), group_name
            )
        ) as ordinal
    from described
    left join (from top_members where rank = 1) using (grouped_by, group_name)
),

places as (
    select
        grouped_by,
        group_name,
        measure,
        (interval_id - $first_id) // $line_step * $line_step + $first_id as id,
        count(*) as places,
        places / sum(places) over (partition by grouped_by, measure, id)
            as share
    from internal.top_lists
    join everyone using (node_id)
    where $any_measure and rank <= (select top_k from internal.config)
    group by grouped_by, group_name, measure, id
),

parts as (
    select 'group' as part, * from described
    union all by name
    select 'member' as part, * from top_members
    union all by name
    select
        'flow' as part,
        * exclude (interval_id) rename (source_group as group_name)
    from internal.flows('whole', 'everyone')
    union all by name
    select
        'share' as part,
        places.* exclude (id),
        internal.start_of(id, grid) as interval_start,
        internal.start_of(least(id + $line_step, $last_id + 1), grid)
            as interval_end
    from places, internal.grid
)

select
    parts.*,
    if(part = 'group', parts.grouped_by || ':' || parts.group_name, null)
        as key,
    own.title,
    own.ordinal,
    far.title as target_title,
    far.ordinal as target_ordinal
from parts
join titled as own using (grouped_by, group_name)
left join titled as far
    on (far.grouped_by, far.group_name) = (parts.grouped_by, target_group)
order by
    parts.grouped_by, part, measure, interval_start,
    own.ordinal, far.ordinal, rank;
