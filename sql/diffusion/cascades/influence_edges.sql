-- The edges of the retweet trees that --kinds asks for, as events.
-- One row per rule, retweet and credited account.
create or replace macro internal.influence_edges_of(wanted) as table
select
    interval_id,
    source_id,
    target_id,
    tree_edges.time,
    rule || '_influence' as kind,
    weight::double as weight
from internal.tree_edges
join main.tweets using (tweet_id)
cross join internal.config
cross join query_table(wanted)
where kind in kinds
    and (
        config.hashtags is null
        or list_has_any(tweets.hashtags, config.hashtags)
    )
order by tree_edges.time;
