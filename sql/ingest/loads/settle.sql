-- Make `present_edges` what `given_edges` and the changes by hand call for,
-- touching only the events that differ. An export repeats what the database
-- gives anyway, and so may a follow list, in which each row counts once. An
-- input that comes again brings back its deleted events, but not beside their
-- updated selves.
create or replace temp table edge_changes as
with counted as (
    select
        source_id, target_id, time, kind, weight, tweet_id,
        coalesce(sum(n) filter (not is_export), 0) as given,
        greatest(
            sum(n) filter (is_export and not is_follow),
            bool_or(is_follow)::integer,
            0
        ) as exported,
        coalesce(sum(by_hand), 0) as noted,
        least(sum(updated), 0) as moved,
        if(bool_or(is_back), greatest(noted, moved), noted) as by_hand,
        count(edge) as present
    from (
        from given_edges
        union all by name
        select * rename (n as by_hand) from present_changes
        union all by name
        from present_edges
    )
    group by source_id, target_id, time, kind, weight, tweet_id
)

select
    source_id, target_id, time, kind, weight, tweet_id,
    greatest(by_hand, -greatest(given, exported)) - noted as hand_gain,
    greatest(given + greatest(by_hand, 0), exported)
        + least(noted + hand_gain, 0) - present as gain
from counted
where gain <> 0 or hand_gain <> 0;

insert into internal.hand_edges by name
select * exclude (hand_gain, gain), hand_gain as n
from edge_changes
where hand_gain <> 0;

insert into loose_nodes
select distinct unnest([source_id, target_id]) from edge_changes where gain < 0;

delete from edges
where rowid in (
    select edge
    from present_edges as present
    join edge_changes as changed
        on changed.source_id = present.source_id
        and changed.target_id = present.target_id
        and changed.time = present.time
        and changed.kind is not distinct from present.kind
        and changed.weight = present.weight
        and changed.tweet_id is not distinct from present.tweet_id
    where gain < 0
    qualify row_number() over (partition by changed.rowid) <= -gain
);

insert into edges by name
select * exclude (hand_gain, gain, nth)
from (
    select *, unnest(range(gain::bigint)) as nth
    from edge_changes
    where gain > 0
)
order by time;
