-- Every edge list's rows at the instants where `edges` cannot stand for them:
-- a row lies outside its load's own spans, or has a name whose meaning can
-- change. Such a name has a negative key, from `internal.listed_names`.
-- One row per load and distinct row, which it has `n` times.
create table if not exists internal.listed_rows (
    load_id integer not null,
    source_id integer not null,
    target_id integer not null,
    time timestamptz not null,
    kind varchar,
    weight double not null,
    tweet_id varchar,
    n integer not null
);
