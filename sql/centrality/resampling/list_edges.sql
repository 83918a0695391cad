-- One graph's edges, each with a number drawn from the name of the end that is
-- resampled: its source, or if $by_target its target.
with graph as (from internal.graphs where interval_id = $interval_id)

select source_id, target_id, weight, md5_number_lower(node) as seed
from internal.pairs_of('graph')
join nodes on node_id = if($by_target, target_id, source_id);
