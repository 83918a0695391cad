-- Who sees whose posts at a time t, with since < t <= until: the follows and,
-- lacking a follower graph, every pair from its first interaction until its
-- own follows take over.
-- One row per spell.
create or replace view internal.ties as
with spells as materialized (from internal.follow_spells),

met as (
    select source_id, target_id, min(time) as met
    from internal.study_edges
    where source_id <> target_id
        and (select basis from internal.tie_basis) <> 'follows'
    group by source_id, target_id
)

from spells
union all
select source_id, target_id, met, coalesce(followed, 'infinity')
from met
left join (
    select source_id, target_id, min(since) as followed from spells group by all
) using (source_id, target_id)
where followed is null or met < followed;
