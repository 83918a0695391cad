-- The follows that were loaded without a time. They hold names, since posts
-- that are loaded later may show a handle to be another account's.
-- One row per load and pair.
-- @watched
create table if not exists internal.standing_follows (
    source varchar not null,
    target varchar not null,
    load_id integer
);
