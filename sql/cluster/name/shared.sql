-- What a share has named, on common keys.
create temp view shared_nodes as
select * replace (common(node_id)::integer as node_id) from nodes;

create temp view shared_listed_names as
select * replace (common(key)::integer as key) from internal.listed_names;

create temp view shared_node_keys as
select * replace (common(key)::integer as key) from node_keys;

create temp view shared_handle_spans as from handle_spans;
create temp view shared_sightings as from own_sightings;
