-- Forgets the results that a cluster of format 1 kept in Parquet files.
-- Returns the views that showed them, once for each of their folders.
delete from internal.shared_folders
where holds not in ('pieces', 'nodes', 'edges', 'tweets', 'internal.sightings')
returning holds;
