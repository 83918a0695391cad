-- For each of $nodes, a row with its names, and a row per score in $graphs.
-- In-degree always comes along, since every node of a graph has one.
select
    node_id,
    null::integer as interval_id,
    null::varchar as measure,
    null::double as score,
    [node, side, account, label] as names
from main.nodes
semi join query_table($nodes) using (node_id)
union all
select node_id, interval_id, measure, score, null
from internal.scores
semi join query_table($graphs) using (interval_id)
semi join query_table($nodes) using (node_id)
where measure in $measures or measure = 'in_degree';
