-- The rates inferred from a file, between the adopters of `inferred_nodes`.
-- One row per moment and pair with a positive rate.
-- @watched
create table if not exists internal.inferred_rates (
    as_of timestamptz,
    source_id integer not null,
    target_id integer not null,
    rate double not null,
    transmissions double not null
);
