-- Every score that is up to date, and the degrees of the other graphs too.
-- One row per measure, interval and node.
create or replace view internal.live_scores as
with every_graph as (from internal.graphs)

select
    unnest(['in_degree', 'out_degree', 'negative_beta']) as measure,
    interval_id,
    node_id,
    unnest([in_degree, out_degree, negative_beta]) as score
from internal.unstored_degrees('every_graph')
union all
from internal.scores;
