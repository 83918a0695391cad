-- Every node's score in every interval. The degree measures are always there;
-- the others are wherever `compute` is up to date.
-- One row per measure, interval and node.
-- Example: from centrality where measure = 'pagerank' and score > 0.1
create or replace view centrality as
select
    measure,
    interval_id,
    interval_start,
    node,
    score,
    side,
    label,
    standard_error is not null as sampled,
    standard_error,
    local_start
from internal.live_scores
left join internal.sampling_errors using (measure, interval_id, node_id)
join internal.dated_graphs using (interval_id)
join main.nodes using (node_id);
