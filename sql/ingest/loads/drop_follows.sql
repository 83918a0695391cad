-- Remove the leaving loads' follows that have no time. A list that comes again
-- stores its own anew, and needs their nodes.
insert into loose_nodes
with ends as (
    select unnest([source, target]) as name
    from internal.standing_follows
    semi join (from leaving_loads where not is_back) using (load_id)
)

select node_id from internal.nodes_named('ends');

delete from internal.standing_follows
where load_id in (select load_id from leaving_loads);
