-- `internal.members` of the study period, as the public views show them.
-- One row per grouping and node that has an edge.
create or replace view internal.group_members as
with assignments as materialized (from internal.node_groups)

from internal.members('internal.graph_events', 'assignments');
