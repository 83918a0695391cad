-- Store the rows at the instants that only one load has.
insert into edges
select
    coalesce(sources.node_id, source_id), coalesce(targets.node_id, target_id),
    time, kind, weight, tweet_id
from changed_rows
anti join touched_times using (time)
anti join internal.post_copies using (tweet_id)
left join internal.listed_names as sources on sources.key = source_id
left join internal.listed_names as targets on targets.key = target_id;

-- Returns how many rows the edge lists have in this span.
select count(*) from piece_rows
where time >= getvariable('span').since and time < getvariable('span').until;
