-- An input's posts after the shared rules, and before they meet the database.
-- One row per post, or per input row that holds none.
create or replace temp table staged_posts (
    line bigint,
    opens_record boolean,
    problem varchar,
    content varchar,
    action varchar,
    remark varchar,
    tweet_id varchar,
    row_key varchar,
    time timestamptz,
    author struct(id varchar, handle varchar),
    followers bigint,
    following bigint,
    text varchar,
    hashtags varchar[],
    retweeted_id varchar,
    retweeted_time timestamptz,
    retweeted_followers bigint,
    quoted_id varchar,
    replied_id varchar,
    links struct(role varchar, account struct(id varchar, handle varchar))[],
    also_seen struct(id varchar, handle varchar)[],
    detail bigint
);
