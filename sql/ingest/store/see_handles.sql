-- Note how each staged edge list spells its handles.
insert into new_sightings by name
select distinct load_id, name[2:] as handle, side, false as is_own
from (
    select load_id, source as name, 'source' as role from staged_part
    union
    select load_id, target, 'target' from staged_part
)
join seen_names using (name)
where account is not null and coalesce(side, role) = role;
