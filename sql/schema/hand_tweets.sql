-- The posts that were changed by hand, which no other copy replaces.
-- One row per change.
create table if not exists internal.hand_tweets (tweet_id varchar not null);
