-- The edges among the exported nodes.
-- One row per source, target and interval.
select source_id, target_id, interval_id, weight
from internal.pairs_of('exported_graphs'), internal.config
where (not undirected or source_id < target_id)
    and source_id in (select node_id from exported_nodes)
    and target_id in (select node_id from exported_nodes)
order by source_id, target_id, interval_id;
