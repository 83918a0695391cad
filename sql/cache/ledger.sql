-- The stored results that are still true. Triggers delete a row as soon as an
-- event in [reads_from, reads_until) or anything named in `reads` changes.
-- One row per variant of a result and interval.
--   folder: Where a cluster's worker left the rows; null if they are here.
-- @disposable
create table if not exists internal.ledger (
    result varchar not null,
    interval_id integer,
    reads_from timestamptz not null,
    reads_until timestamptz not null,
    reads varchar[] not null,
    note varchar,
    folder varchar
);
