-- The post that each retweet repeats. Where the input lacks the id of either,
-- a post is known by its author and its first 100 characters: it is the first
-- stored one, or else the one that another retweet names, or else a checksum.
-- One row per retweet in the study period.
--   author_id: The original's author.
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

without_id as materialized (from retweets where retweeted_id is null),

doubted_authors as materialized (
    select author_id from without_id
    union
    select author_id from main.tweets where internal.is_checksum(tweet_id)
),

stored as materialized (
    select
        author_id,
        left(text, 100) as opening,
        arg_min(tweet_id, (time, tweet_id)) as stored_id
    from main.tweets
    semi join doubted_authors using (author_id)
    group by all
),

named as materialized (
    select distinct author_id, left(words, 100) as opening, retweeted_id
    from retweets
    semi join doubted_authors using (author_id)
    where retweeted_id is not null
),

-- Originals that are stored without the id that their retweets agree on.
renamed as (
    select distinct on (retweeted_id) retweeted_id, stored_id
    from named
    join stored using (author_id, opening)
    anti join main.tweets on tweets.tweet_id = named.retweeted_id
    where internal.is_checksum(stored_id)
    qualify count(*) over (partition by stored_id) = 1
    order by retweeted_id, stored_id
),

guesses as (
    select
        author_id,
        opening,
        coalesce(min(stored_id), min(retweeted_id)) as guessed_id
    from stored
    full join named using (author_id, opening)
    group by all
)

select
    retweets.* exclude (retweeted_id),
    coalesce(stored_id, retweeted_id) as original_id
from retweets
left join renamed using (retweeted_id)
where retweeted_id is not null
union all
select
    without_id.* exclude (retweeted_id),
    coalesce(guessed_id, md5(concat(node, ' ', left(words, 100))))
from without_id
left join guesses
    on guesses.author_id = without_id.author_id and opening = left(words, 100)
join main.nodes on node_id = without_id.author_id;
