-- Set aside what was known of accounts, and change the sightings and profiles.
alter table account_names rename to former_names;
alter table handle_spans rename to former_spans;

delete from internal.sightings
where load_id in (select load_id from leaving_loads);

insert into internal.sightings from new_sightings;

delete from internal.profiles
where load_id in (select load_id from leaving_loads);

insert into internal.profiles from new_profiles;
