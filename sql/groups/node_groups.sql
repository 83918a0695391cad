-- Each node's group under each attribute that nodes share, and its community
-- once `dyncent groups` has found them. Communities are numbered by size.
-- One row per grouping and node.
-- Example: from node_groups order by grouped_by, group_name, node limit 10
create or replace view node_groups as
select grouped_by, node, group_name, side
from internal.node_groups
join main.nodes using (node_id);
