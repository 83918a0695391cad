-- Stores the servers' numbers for the pending posts: as those of the load
-- $continued, if there is one.
insert into internal.local_ids
select distinct
    coalesce($continued::integer, load_id),
    row_key,
    coalesce(retweeted_id, tweet_id)
from pending_posts
where row_key <> tweet_id;
