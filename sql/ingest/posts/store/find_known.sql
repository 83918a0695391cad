-- The chosen posts that the database has had, or has rows for. The others
-- need no comparing.
create or replace temp table known_posts as
from chosen_posts
where former_detail is not null or tweet_id in (
    select tweet_id from edges where tweet_id is not null
    union all
    select tweet_id from tweets
    union all
    select tweet_id from internal.hand_edges
);

select count(*) from known_posts;
