-- Stores the platform's counts of the pending posts: as those of the load
-- $continued, if there is one. A retweet has its original's, but tools write 0
-- for those that they do not carry over.
insert into internal.platform_counts by name
with shown as (
    select
        coalesce($continued::integer, load_id) as load_id,
        retweeted_id is not null or links[1].role is not distinct from 'retweet'
            as is_retweet,
        if(is_retweet, retweeted_id, tweet_id) as post_id,
        unnest(counts)
    from pending_posts
    where coalesce(counts.likes, counts.retweets, counts.quotes, counts.replies)
        is not null
)

select
    load_id,
    post_id as tweet_id,
    max(nullif(
        columns(['likes', 'retweets', 'quotes', 'replies']),
        if(is_retweet, 0, null)
    ))
from shown
where post_id is not null
group by load_id, post_id;
