-- The choices that shape every result. Change them here or with `dyncent set`.
-- One row per setting.
--   name: The setting, as in `dyncent set --help`.
--   value: Its value as text; null when it is not set.
-- Example: from settings order by name
-- @watched
create table if not exists settings (name varchar primary key, value varchar);
