-- The whole study period as one graph, in the form of `internal.pairs_of`.
-- One row per source and target.
create or replace view internal.period_pairs as
select
    0 as interval_id,
    source_id,
    target_id,
    if((select weighted from internal.config), sum(weight), 1) as weight,
    count(*) as events
from internal.graph_events
group by source_id, target_id;
