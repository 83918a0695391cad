-- The common key of each of those names.
-- One row per load and name.
insert into node_keys
select load_id, key, node_id
from own_names
join (from staged_names union all from new_names) as named
    on named.name = own_names.name
    and named.side is not distinct from own_names.side
    and (node_id < 0) = (key < 0)
where is_shown = $is_export
order by load_id;
