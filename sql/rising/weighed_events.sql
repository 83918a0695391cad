-- The graph's events, each weighing 1 unless --weighted.
-- One row per event and direction.
create or replace view internal.weighed_events as
select source_id, target_id, time, if(weighted, weight, 1) as weight
from internal.graph_events, internal.config;
