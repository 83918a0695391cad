-- Each text once: an original, or else the first retweet that repeats it.
-- One row per post.
create or replace view internal.distinct_posts as
select
    coalesce(original_id, retweeted_id, tweet_id) as document,
    time,
    text,
    coalesce(list_distinct(hashtags), []) as hashtags
from internal.study_posts
left join (select tweet_id, original_id from internal.retweet_origins)
    using (tweet_id)
where text is not null
qualify row_number() over (
    partition by document order by document <> tweet_id, time, tweet_id
) = 1;
