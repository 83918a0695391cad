-- The posts that start cascades: stored originals, and those known only from
-- their retweets. `posted` is null where no row gives it; `noticed` is the
-- time of the study period's first row that shows the post.
-- One row per cascade.
create or replace view internal.cascade_seeds as
select
    tweet_id as cascade_id,
    author_id as seed_id,
    time as posted,
    time as noticed,
    followers,
    following
from internal.original_posts
union all
select
    original_id,
    arg_min(author_id, (retweeted_at, tweet_id)),
    coalesce(min(posted), min(time)),
    min(retweeted_at),
    arg_min(followers, (retweeted_at, tweet_id)),
    null
from internal.retweet_origins
left join (select tweet_id as original_id, time from main.tweets)
    using (original_id)
anti join internal.excluded_nodes on node_id = author_id
where original_id not in (select tweet_id from internal.original_posts)
    and original_id is not null
group by original_id;
