-- The post that each retweet repeats. Where the input lacks the id of either,
-- a post is known by its author and its first 100 characters: it is the latest
-- stored one, or else the one that another retweet names, or else a checksum.
-- One row per retweet in the study period.
--   author_id: The original's author.
--   original_id: Null for a retweet with neither an id nor words.
--   words: The text after "RT @name:".
create or replace view internal.retweet_origins as
with retweets as not materialized (
    select
        tweet_id,
        retweeted_id,
        source_id as retweeter_id,
        target_id as author_id,
        tweets.time as retweeted_at,
        retweeted_time as posted,
        retweeted_followers as followers,
        regexp_replace(text, '^RT:? *@[\w.@-]+:? *', '') as words,
        hashtags
    from internal.study_posts as tweets
    join (from main.edges where kind = 'retweet') using (tweet_id)
),

doubted_authors as materialized (
    select author_id from retweets where retweeted_id is null
    union
    select author_id from main.tweets where internal.is_checksum(tweet_id)
),

doubted as materialized (
    select *, nullif(left(words, 100), '') as opening
    from retweets
    semi join doubted_authors using (author_id)
),

-- By the minute, since a spreadsheet may have dropped a retweet's seconds.
lookalikes as (
    select
        author_id,
        left(text, 100) as opening,
        floor(epoch(time) / 60) * 60 as since,
        min(tweet_id) as like_id
    from main.tweets
    semi join doubted_authors using (author_id)
    group by all
    union all
    select author_id, opening, '-infinity'::double, min(retweeted_id)
    from doubted
    group by all
)

select * exclude (retweeted_id), retweeted_id as original_id
from retweets
anti join doubted_authors using (author_id)
union all
select
    doubted.* exclude (retweeted_id, opening),
    case
        when retweeted_id in (select tweet_id from main.tweets)
            then retweeted_id
        when internal.is_checksum(like_id) then like_id
        else coalesce(
            retweeted_id, like_id, md5(node || ' ' || doubted.opening)
        )
    end
from doubted
asof left join lookalikes
    on lookalikes.author_id = doubted.author_id
    and lookalikes.opening = doubted.opening
    and epoch(retweeted_at) >= since
join main.nodes on node_id = doubted.author_id;
