-- The follows without a time belong to load 1.
alter table internal.standing_follows add load_id integer default 1;
