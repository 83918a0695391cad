-- The adopters in a file of cascades. Their names need not be in `nodes`.
-- One row per adopter, numbered from 0 in order of name.
-- @watched
create table if not exists internal.inferred_nodes (
    adopter integer not null,
    node varchar not null
);
