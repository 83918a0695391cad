-- Each account's first retweet of each post by someone else.
-- One row per cascade and retweeter.
create or replace view internal.cascade_retweets as
select
    cascade_id,
    seed_id,
    author_id as node_id,
    min(time) as time,
    arg_min(tweet_id, (time, tweet_id)) as tweet_id
from internal.study_posts
join internal.cascade_seeds on cascade_id = retweeted_id
where author_id <> seed_id
group by cascade_id, seed_id, author_id;
