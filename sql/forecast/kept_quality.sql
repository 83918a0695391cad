-- The kept rows of `internal.measured_lists`.
create table if not exists internal.kept_quality (
    model varchar,
    measure varchar,
    interval_id integer,
    metric varchar,
    value double
);
