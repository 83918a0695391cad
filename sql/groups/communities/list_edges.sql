-- The edges of the $pairs, each once, with the lightest weighing 1. A sum's
-- last digits depend on the order of adding, and must not steer the search.
with lightest as (select min(weight) as unit from query_table($pairs))

select source_id, target_id, least(weight / unit, 1e30)::float::double as weight
from query_table($pairs), lightest, internal.config
where not undirected or source_id < target_id;
