-- The stored posts as cascades. A post that is older than the collection counts
-- from the collection's start, since its earlier retweets were not seen.
-- One row per cascade and adopter.
create or replace view internal.retweet_adoptions as
with collection as (
    select min(time) as seen_from, max(time) as seen_until
    from internal.study_posts
),

adopted as (
    select cascade_id, seed_id as node_id, greatest(posted, seen_from) as time
    from internal.cascade_seeds, collection
    where posted is not null
    union all
    select cascade_id, node_id, time from internal.cascade_retweets
)

select cascade_id, node, coalesce(account, '') as account, time, seen_until
from adopted
join main.nodes using (node_id)
cross join collection;
