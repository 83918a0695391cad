-- Every load's posts, likes and follows, with accounts as the input names them.
-- `tweets` and its events follow from the fullest copy of each.
-- One row per copy.
--   text: Null, like the columns after it, while `tweets` holds it.
--   parents: The posts that it names by id alone, and in which role.
create table if not exists internal.post_copies (
    load_id integer not null,
    tweet_id varchar not null,
    detail bigint not null,
    action varchar not null,
    time timestamptz not null,
    author struct(id varchar, handle varchar),
    links struct(role varchar, account struct(id varchar, handle varchar))[],
    parents struct(role varchar, tweet_id varchar)[],
    text varchar,
    hashtags varchar[],
    retweeted_id varchar,
    quoted_id varchar,
    replied_id varchar,
    followers bigint,
    following bigint,
    retweeted_time timestamptz,
    retweeted_followers bigint
);
