-- The edge lists whose equal rows are copies of each other.
-- One row per ordered pair.
create table if not exists internal.overlapping_loads (
    load_id integer not null,
    other_id integer not null
);
