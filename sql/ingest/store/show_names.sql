-- Give a plain node to each name of an export that is needed and means none.
create or replace temp table shown_nodes as
select
    key,
    name as node,
    side,
    row_number() over (order by name, side)
        + (select coalesce(max(node_id), 0) from nodes) as node_id
from internal.listed_names
where node_id is null
    and key in (select unnest([source_id, target_id]) from given_edges);

insert into nodes by name select * exclude (key) from shown_nodes;

update internal.listed_names set node_id = shown_nodes.node_id
from shown_nodes
where listed_names.key = shown_nodes.key;

drop table shown_nodes;
