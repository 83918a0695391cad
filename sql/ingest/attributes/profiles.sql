-- What each load's posts tell of their authors, and of the authors whom they
-- retweet. A stored post's own follower counts are in `tweets`.
-- One row per load, account and state of its profile.
--   seen: The last post that shows this state.
create table if not exists internal.profiles (
    load_id integer not null,
    account varchar,
    handle varchar,
    seen timestamptz not null,
    display_name varchar,
    joined date,
    location varchar,
    verified boolean,
    followers bigint,
    following bigint
);
