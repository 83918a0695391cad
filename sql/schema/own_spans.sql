-- Spans of time, both ends included, in which `edges` itself is the record of
-- an edge list's rows, except at the instants in `internal.listed_rows`. So an
-- edge list that shares its time with no other is stored only once.
-- One row per span. No two overlap.
create table if not exists internal.own_spans (
    load_id integer not null,
    since timestamptz not null,
    until timestamptz not null
);
