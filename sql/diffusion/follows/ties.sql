-- Who sees whose posts at a time t, with since < t <= until: the follower graph
-- or, lacking one, every pair from its first interaction on.
-- One row per spell.
create or replace view internal.ties as
from internal.follow_spells
union all
select source_id, target_id, min(time), timestamptz 'infinity'
from internal.study_edges
where source_id <> target_id
    and (select basis from internal.tie_basis) = 'interactions'
group by source_id, target_id;
