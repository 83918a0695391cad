-- The stored events, without those of the nodes that --exclude names.
-- One row per event.
create or replace view internal.included_edges as
with excluded as materialized (select node_id from internal.excluded_nodes)

from main.edges
anti join excluded as sources on sources.node_id = source_id
anti join excluded as targets on targets.node_id = target_id;
