-- Which load kept which of `rejected_rows` aside.
-- One row per load and rejected row.
create table if not exists internal.load_rejects (
    load_id integer not null,
    file varchar not null,
    line bigint,
    reason varchar not null,
    content varchar
);
