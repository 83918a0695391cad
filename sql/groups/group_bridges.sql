-- The 20 nodes of each grouping with the most edges, in or out, to other groups
-- over the whole study period. Nodes with no group do not count.
-- One row per grouping and rank.
--   edges: How many edges join it to members of other groups.
--   share: Their part of all its edges to nodes that have a group.
--   other_groups: How many other groups they reach.
--   mostly: The other group that most of them reach.
-- Example: from group_bridges where rank <= 5
create or replace view group_bridges as
with everyone as materialized (from internal.group_members),

whole as materialized (from internal.period_pairs)

from internal.bridges('whole', 'everyone');
