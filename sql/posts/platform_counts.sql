-- The response to a post as its platform showed it when it was collected.
-- One row per load and post: the highest counts of its copies and retweets.
create table if not exists internal.platform_counts (
    load_id integer not null,
    tweet_id varchar not null,
    likes bigint,
    retweets bigint,
    quotes bigint,
    replies bigint
);
