-- The settings that follow the data, for as long as they keep these values.
-- One row per setting that the user has not chosen.
create table if not exists internal.suggested_settings (
    name varchar primary key,
    value varchar
);
