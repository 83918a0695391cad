-- The post that each retweet repeats. Where the input gives no id for it, that
-- is the first stored post of its author to start with the same 100 characters,
-- or else it goes by a checksum of them.
-- One row per retweet in the study period.
--   words: The text after "RT @name:".
create or replace view internal.retweet_origins as
with retweets as not materialized (
    select
        tweet_id,
        retweeted_id,
        target_id as author_id,
        tweets.time as retweeted_at,
        retweeted_time as posted,
        regexp_replace(text, '^RT:? *@[\w.@-]+:? *', '') as words,
        hashtags
    from internal.study_posts as tweets
    join (from main.edges where kind = 'retweet') using (tweet_id)
),

without_id as materialized (
    select *, left(words, 100) as opening
    from retweets
    where retweeted_id is null
),

lookalikes as (
    select
        author_id,
        left(text, 100) as opening,
        arg_min(tweet_id, (time, tweet_id)) as original_id
    from main.tweets
    semi join without_id using (author_id)
    group by all
)

select * rename (retweeted_id as original_id)
from retweets
where retweeted_id is not null
union all by name
select
    without_id.* exclude (retweeted_id, opening),
    coalesce(original_id, md5(concat(node, ' ', opening))) as original_id
from without_id
left join lookalikes using (author_id, opening)
join main.nodes on node_id = author_id;
