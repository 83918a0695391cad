-- What the nodes of a relation of (node_id) received in the study period.
-- One row per node that received anything.
--   score: Its in-degree.
create or replace macro internal.received(asked) as table
select
    target_id as node_id,
    count(*) as events,
    count(distinct source_id) as senders,
    if((select weighted from internal.config), sum(weight), senders) as score
from internal.graph_events
-- As a semi join, this would hash the events, which DuckDB takes for few.
where (target_id in (select node_id from query_table(asked))) is true
group by target_id;
