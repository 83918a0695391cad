-- What each pending input holds.
-- One row per load: its rows with something to store, its notices, its posts
-- that address nobody, and what later loads may refer to: ids and handles.
select
    load_id,
    count(*) filter (action not in ('notice', 'name')),
    count(*) filter (action in ('notice', 'name')),
    count(*) filter (len(links) + len(parents) = 0 and action = 'post'),
    count(*) filter (action = 'name' or action = 'post' and tweet_id <> '')
from pending_posts
group by load_id;
