-- The edges of some graphs, each with its class: `former` unless it is new.
-- One row per interval, source and target.
create or replace macro internal.classified_pairs(graphs) as table
with wanted as (from query_table(graphs)),

stats as (from internal.graph_stats)

select
    interval_id,
    pairs.source_id,
    pairs.target_id,
    weight,
    coalesce(edge_class, 'former') as edge_class
from internal.pairs_of('wanted') as pairs
left join internal.new_pairs('wanted', 'stats') as fresh
    on linked = interval_id
    and fresh.source_id = pairs.source_id
    and fresh.target_id = pairs.target_id;
