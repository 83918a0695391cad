-- The post that each retweet repeats. Where the retweet gives no id, a post is
-- known by its author and its first 100 characters: it is the latest stored
-- one, or else the one that another retweet names, or else a checksum. A given
-- id yields only to such a post that is stored without one, and that is not
-- over a day older than the original is known to be.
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

-- `latest` is when its original was posted at the latest. A spreadsheet may
-- have dropped the seconds, and a table's times may be local.
doubted as materialized (
    select
        *,
        nullif(left(words, 100), '') as opening,
        least(
            epoch(retweeted_at) + if(epoch(retweeted_at) % 60 = 0, 59, 0),
            epoch(posted) + 14 * 3600
        ) as latest
    from retweets
    semi join doubted_authors using (author_id)
),

lookalikes as (
    select
        author_id,
        left(text, 100) as opening,
        floor(epoch(time)) as since,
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
    doubted.* exclude (retweeted_id, opening, latest),
    case
        when retweeted_id is null
            then coalesce(like_id, md5(node || ' ' || doubted.opening))
        when internal.is_checksum(like_id)
            and (epoch(posted) - since >= 86400) is not true
            and retweeted_id not in (select tweet_id from main.tweets)
            then like_id
        else retweeted_id
    end
from doubted
asof left join lookalikes
    on lookalikes.author_id = doubted.author_id
    and lookalikes.opening = doubted.opening
    and latest >= since
join main.nodes on node_id = doubted.author_id;
