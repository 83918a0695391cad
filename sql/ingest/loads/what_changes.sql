-- Whether accounts and posts may change, and whether edge lists may, beyond
-- the rows that have gone straight to `edges`.
select
    exists (from new_sightings)
    or exists (from new_profiles)
    or exists (from internal.profiles semi join leaving_loads using (load_id))
    or exists (from internal.sightings semi join leaving_loads using (load_id))
    or exists (
        from internal.post_copies semi join leaving_loads using (load_id)
    ),
    exists (from changed_rows) or exists (from internal.listed_rows);
