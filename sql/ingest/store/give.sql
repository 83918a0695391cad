-- The events that `held_rows` give. Equal rows of edge lists that overlap are
-- copies, of which the list that has most counts; other lists are parts, and
-- add up. An export's row gives way to the post that it came from.
create or replace temp view given_edges as
with yielding as (
    from equal_rows
    semi join internal.overlapping_loads using (load_id, other_id)
    where yields
),

copies as (
    select held from shared_rows semi join yielding using (holders, load_id)
)

select
    coalesce(sources.node_id, source_id) as source_id,
    coalesce(targets.node_id, target_id) as target_id,
    time,
    kind,
    weight,
    tweet_id,
    if(held_rows.rowid in (from copies), 0, n) as n,
    is_export,
    format = 'follow list' as is_follow,
    load_id in (select load_id from leaving_loads where is_back) as is_back
from held_rows
join internal.load_records using (load_id)
anti join internal.post_copies using (tweet_id)
left join internal.listed_names as sources on sources.key = source_id
left join internal.listed_names as targets on targets.key = target_id;
