-- Remove the loose nodes that nothing names any longer. One with a label stays.
create or replace temp table hand_edges_left as
select * exclude (n, updated), sum(n), sum(updated) from internal.hand_edges
group by all
having sum(n) <> 0;

delete from internal.hand_edges;
insert into internal.hand_edges from hand_edges_left;
drop table hand_edges_left;

delete from nodes
where label is null and node_id in (
    with ends as (
        select source_id, target_id from edges
        union all
        select source_id, target_id from internal.hand_edges
        union all
        select source_id, target_id from internal.standing_pairs
        union all
        select author_id, author_id from tweets
    ),

    used as (
        select unnest([source_id, target_id]) as node_id from ends
        union all
        select node_id
        from nodes
        semi join (
            select coalesce(account, '@' || lower(handle)) as account, side
            from internal.sightings
        ) as seen
            on seen.account = nodes.account
            and seen.side is not distinct from nodes.side
    )

    from loose_nodes anti join used using (node_id)
);

update internal.listed_names set node_id = null
where node_id not in (select node_id from nodes);
