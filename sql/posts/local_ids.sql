-- The number that the asked Mastodon server gave a post, by which its replies
-- name it.
-- One row per load, post and number.
create table if not exists internal.local_ids (
    load_id integer not null,
    local_id varchar not null,
    tweet_id varchar not null
);
