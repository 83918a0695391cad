-- The groups of `group_stats` over the whole study period, taken as one graph.
-- One row per grouping and group.
--   nodes: How many members have an edge.
--   sent: How many events its members sent.
--   received: How many events its members received.
--   inside: The part of its members' edges out that go to members.
--   expected: That part by chance: its members' part of all edges in.
--   homophily: 0 at chance, 1 if all its edges stay inside and -1 if none do.
--   top_share: Its part of the places on all the headline measure's top lists;
--     null while any is pending.
--   leaders: The labels or names of its three members of highest in-degree.
--   hashtags: Up to three that its members use far more than others do.
-- Example: from group_summary limit 10
create or replace view group_summary as
with everyone as materialized (from internal.group_members),

whole as materialized (from internal.period_pairs)

from internal.describe_groups(
    'whole', 'everyone', (select measure from main.headline)
);
