-- The events that are retweets, however the input spelled their kind.
-- One row per event.
create or replace view internal.retweet_edges as
select source_id, target_id, time, tweet_id
from internal.study_edges
where internal.kind_of(kind) = 'retweet';
