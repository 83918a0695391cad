-- The post that a `replied_id` means, where that is a server's own number.
-- One row per number that only one post has.
create or replace view internal.replied_posts as
select local_id as replied_id, any_value(tweet_id) as parent_id
from internal.local_ids
group by local_id
having min(tweet_id) = max(tweet_id);
