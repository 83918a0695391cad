-- Each account's first retweet of each post by someone else.
-- One row per cascade and retweeter.
create or replace view internal.cascade_retweets as
select
    cascade_id,
    seed_id,
    retweeter_id as node_id,
    min(retweeted_at) as time,
    arg_min(tweet_id, (retweeted_at, tweet_id)) as tweet_id
from internal.retweet_origins
join internal.cascade_seeds on cascade_id = original_id
where retweeter_id <> seed_id
group by cascade_id, seed_id, retweeter_id;
