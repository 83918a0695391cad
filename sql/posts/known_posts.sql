-- The posts in a relation of (tweet_id) whose words are known: stored ones, and
-- originals that only their retweets show.
-- One row per post.
create or replace macro internal.known_posts(wanted) as table
with stored as materialized (
    select tweet_id, author_id, time, text, hashtags
    from main.tweets
    semi join query_table(wanted) using (tweet_id)
),

missing as (from query_table(wanted) anti join stored using (tweet_id)),

repeated as (
    select
        original_id as tweet_id,
        arg_min(author_id, (retweeted_at, origins.tweet_id)) as author_id,
        coalesce(min(posted), min(retweeted_at)) as time,
        arg_max(words, (length(words), words)) as text,
        arg_max(hashtags, (length(words), words)) as hashtags
    from internal.retweet_origins as origins
    semi join missing on missing.tweet_id = original_id
    group by original_id
)

select *, true as is_collected from stored
union all
select *, false from repeated;
