-- The rows of exports that give way to no post, for ingest/store/show_names.
create or replace temp view given_edges as
from changed_rows
anti join internal.post_copies using (tweet_id)
where load_id in (select load_id from internal.load_records where is_export);
