-- The measures that `dyncent infer --measures` ran on `transmission_rates`.
-- One row per measure, moment and node with a positive score.
--   as_of: The moment of a time-varying graph; null for a static one.
-- Example: from inferred_centrality where rank <= 10
create or replace view inferred_centrality as
select
    measure,
    as_of,
    row_number() over (
        partition by measure, as_of order by score::float desc, adopter
    ) as rank,
    node,
    score
from internal.inferred_measures
join internal.adopters using (adopter);
