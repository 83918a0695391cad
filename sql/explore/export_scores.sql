-- For each of $nodes, a row with its names and attributes, and a row per score
-- in $graphs. In-degree always comes along, as every node of a graph has one.
select
    node_id,
    null::integer as interval_id,
    null::varchar as measure,
    null::double as score,
    [node, side, label] as names,
    facts
from main.nodes
left join (
    select node_id, list([attribute, value] order by attribute) as facts
    from internal.traits
    semi join query_table($nodes) using (node_id)
    group by node_id
) using (node_id)
semi join query_table($nodes) using (node_id)
union all
select node_id, interval_id, measure, score, null, null
from internal.scores
semi join query_table($graphs) using (interval_id)
semi join query_table($nodes) using (node_id)
where measure in $measures or measure = 'in_degree';
