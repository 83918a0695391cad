-- The members of the grouping $by in the $pairs, with its $most largest groups.
with assignments as materialized (
    from internal.node_groups where grouped_by = $by
)

from internal.members($pairs, 'assignments', most := $most);
