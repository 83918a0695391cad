-- The nodes of a relation of pairs, under each grouping in `assigned`, which is
-- like `internal.node_groups`. The `most` largest groups keep their names, the
-- rest go together as (other), and nodes with no group are (none).
-- One row per grouping and node.
--   own_group: Its group before that; null if it has none.
create or replace macro internal.members(pairs, assigned, most := 20) as table
with linked as (
    select distinct unnest([source_id, target_id]) as node_id
    from query_table(pairs)
),

belonging as (
    select grouped_by, node_id, group_name as own_group
    from (select distinct grouped_by from query_table(assigned))
    cross join linked
    left join query_table(assigned) using (grouped_by, node_id)
),

largest as (
    select
        grouped_by,
        own_group,
        row_number() over (
            partition by grouped_by
            order by count(*) desc, length(own_group), own_group
        ) as size_rank
    from belonging
    where own_group is not null
    group by grouped_by, own_group
)

select
    grouped_by,
    node_id,
    own_group,
    case
        when own_group is null then '(none)'
        when size_rank > most then '(other)'
        else own_group
    end as group_name
from belonging
left join largest using (grouped_by, own_group);
