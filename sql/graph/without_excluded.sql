-- A relation of events, without those of the nodes that --exclude names.
-- One row per event.
create or replace macro internal.without_excluded(events) as table
with excluded as materialized (select node_id from internal.excluded_nodes)

from query_table(events)
anti join excluded as sources on sources.node_id = source_id
anti join excluded as targets on targets.node_id = target_id;
