-- The rows behind `loads`, with what it takes to know an input again.
-- One row per load.
--   path: The file's full path; null for an input without a name.
--   sheet: What sets a sheet apart from the others in its file.
--   digest: A checksum of the content.
--   reading: The options that it was read with.
--   is_export: Whether it may repeat what others give, as a follow list and
--     dyncent's own export of `interactions` do.
--   piece: In a cluster's database, the folder that holds its rows.
create table if not exists internal.load_records (
    load_id integer not null,
    file varchar not null,
    path varchar,
    sheet varchar not null,
    digest varchar,
    reading varchar,
    format varchar not null,
    undirected boolean not null,
    is_export boolean not null,
    events bigint not null,
    first_time timestamptz,
    last_time timestamptz,
    loaded_at timestamptz,
    piece varchar
);
