-- Drops the rows that hold nothing to store. If such a row shows an embedded
-- original, the input's retweets of it first take its author's followers, which
-- makes them fuller copies.
update pending_posts as retweets
set retweeted_followers = originals.followers,
    detail = detail + 1 + (hash(originals.followers) % 1024)::bigint
from (
    select load_id, tweet_id, min(followers) as followers
    from pending_posts
    where action = 'notice' and followers is not null
    group by all
) as originals
where retweets.load_id = originals.load_id
    and retweeted_id = originals.tweet_id
    and retweeted_followers is null;

delete from pending_posts where action = 'notice';
