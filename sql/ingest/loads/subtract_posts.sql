-- Of the pending posts of $head and $both, keep what only the second has, as
-- posts of the load $load_id.
delete from pending_posts
where load_id = $head or (tweet_id, detail) in (
    select (tweet_id, detail) from pending_posts where load_id = $head
);

update pending_posts set load_id = $load_id where load_id = $both;
