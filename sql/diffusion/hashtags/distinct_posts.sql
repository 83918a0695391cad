-- Each text once: an original, or else the first retweet that repeats it.
-- One row per post.
create or replace view internal.distinct_posts as
select
    coalesce(retweeted_id, tweet_id) as document,
    time,
    text,
    coalesce(list_distinct(hashtags), []) as hashtags
from internal.study_posts
where text is not null
qualify row_number() over (
    partition by document order by retweeted_id nulls first, time, tweet_id
) = 1;
