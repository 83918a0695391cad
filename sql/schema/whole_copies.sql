-- `internal.post_copies`, with what `tweets` holds for the fullest copies.
-- One row per copy.
create or replace view internal.whole_copies as
select copies.* replace (
    coalesce(copies.text, tweets.text) as text,
    coalesce(copies.hashtags, tweets.hashtags) as hashtags,
    coalesce(copies.retweeted_id, tweets.retweeted_id) as retweeted_id,
    coalesce(copies.quoted_id, tweets.quoted_id) as quoted_id,
    coalesce(copies.replied_id, tweets.replied_id) as replied_id,
    coalesce(copies.followers, tweets.followers) as followers,
    coalesce(copies.following, tweets.following) as following,
    coalesce(copies.retweeted_time, tweets.retweeted_time) as retweeted_time,
    coalesce(copies.retweeted_followers, tweets.retweeted_followers)
        as retweeted_followers
)
from internal.post_copies as copies
left join main.tweets using (tweet_id, detail);
