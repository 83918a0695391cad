-- Whether --exclude names neither of two nodes.
create or replace macro internal.neither_excluded(one, other) as (
    one not in (select node_id from internal.excluded_nodes)
    and other not in (select node_id from internal.excluded_nodes)
);
