-- The first interval whose graph has the node.
-- One row per node.
create or replace view internal.first_seen as
select unnest(newcomers) as node_id, interval_id from internal.graph_stats;
