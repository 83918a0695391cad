-- The 20 largest groups of each grouping in `node_groups`, over time. The rest
-- go together as (other), and nodes with no group as (none).
-- One row per grouping, interval and group that has an edge in its graph.
--   nodes: How many members have an edge.
--   sent: How many events its members sent.
--   received: How many events its members received.
--   inside: The part of its members' edges out that go to members.
--   expected: That part by chance: its members' part of all edges in.
--   homophily: 0 at chance, 1 if all its edges stay inside and -1 if none do.
--   measure: The headline measure, which the next three columns go by.
--     They are null while its scores are pending.
--   leader: The member with the highest score; of several, the first by name.
--   top_nodes: How many members are on the top list.
--   top_share: Their part of that list.
-- Example: from group_stats order by interval_id desc, nodes desc limit 10
create or replace view group_stats as
with everyone as materialized (from internal.group_members)

from internal.groups_over_time('everyone', (select measure from main.headline));
