-- The names in edge lists whose meaning depends on the other loads.
-- One row per lower-case @handle, or name that an export shows.
--   node_id: The node that it means now.
create table if not exists internal.listed_names (
    key integer not null,
    name varchar not null,
    side varchar,
    is_shown boolean not null,
    node_id integer
);
