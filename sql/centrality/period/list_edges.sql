-- The edges of the whole study period, as one graph.
select
    0 as interval_id,
    source_id,
    target_id,
    if((select weighted from internal.config), sum(weight), 1) as weight,
    count(*)::integer as events
from internal.graph_events
group by source_id, target_id;
