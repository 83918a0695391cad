-- A relation of events, without those of the nodes that --exclude names. As
-- anti joins, these tests would hash every event of a load that is not yet
-- committed.
-- One row per event.
create or replace macro internal.without_excluded(events) as table
with excluded as materialized (select node_id from internal.excluded_nodes)

from query_table(events)
where source_id not in (from excluded) and target_id not in (from excluded);
