-- The inferred graphs, in the form that the measures take.
with keys as materialized (from internal.adopter_keys)

select
    dense_rank() over (order by as_of) as interval_id,
    as_of,
    sources.node_id as source_id,
    targets.node_id as target_id,
    if(weighted, rate, 1) as weight
from internal.rates
join keys as sources on sources.adopter = rates.source_id
join keys as targets on targets.adopter = rates.target_id
cross join internal.config;
