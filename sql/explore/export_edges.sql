-- The edges among $nodes in $graphs.
-- One row per source, target and interval.
select source_id, target_id, interval_id, weight
from internal.pairs_of($graphs), internal.config
where (not undirected or source_id < target_id)
    and source_id in (select node_id from query_table($nodes))
    and target_id in (select node_id from query_table($nodes))
order by source_id, target_id, interval_id;
