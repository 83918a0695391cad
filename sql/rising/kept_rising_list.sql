-- The list of the last `dyncent rising` at the newest event.
-- One row per rank.
create table if not exists internal.kept_rising_list (
    model varchar,
    rank integer,
    node_id integer,
    score double,
    recent bigint,
    total bigint,
    old_rank integer,
    cutoff timestamptz,
    past varchar,
    future varchar
);
