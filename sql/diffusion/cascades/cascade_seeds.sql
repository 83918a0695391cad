-- The posts that start cascades: stored originals, and those known only from
-- their retweets. `posted` is null where no retweet gives it; `noticed` is the
-- time of the first stored row that shows the post.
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
    retweeted_id,
    arg_min(target_id, (tweets.time, tweet_id)),
    min(retweeted_time),
    min(tweets.time),
    arg_min(retweeted_followers, (tweets.time, tweet_id)),
    null
from internal.study_posts as tweets
join internal.retweet_edges using (tweet_id)
where retweeted_id not in (select tweet_id from internal.original_posts)
    and retweeted_id is not null
group by retweeted_id;
