-- The cells that `label` has kept. They go by name, so that a node which comes
-- later, or comes back, has them.
-- One row per name, side and attribute.
--   turn: Higher for a table that was given later.
create table if not exists internal.given_attributes (
    name varchar not null,
    side varchar,
    attribute varchar not null,
    value varchar not null,
    file varchar not null,
    turn integer not null
);
