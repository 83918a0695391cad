-- Frees the memory of a stored input.
drop table if exists temp.staged_posts;
drop table if exists temp.bad_rows;
drop view if exists temp.post_shape;
drop view if exists temp.json_rows;
drop view if exists temp.v2_tweets;
drop view if exists temp.json_posts;
drop view if exists temp.table_rows;
drop view if exists temp.format_posts;
