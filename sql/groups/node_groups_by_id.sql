-- Each node's groups. Attributes are always there. Communities are there after
-- ensure(session, "communities"), which takes seconds for each million edges,
-- and raises DyncentError if they do not fit in the memory limit.
-- One row per grouping and node.
create or replace view internal.node_groups as
select 'community' as grouped_by, node_id, community::varchar as group_name
from internal.communities
union all
select grouped_by, node_id, group_name from internal.attribute_groups;
