-- Adds what the pending posts say about accounts to `new_sightings`. The
-- mentions in a retweet spell the handles of the original's day.
insert into new_sightings by name
with links as (
    select load_id, time, retweeted_time, unnest(links) as link
    from pending_posts
),

others as (
    select load_id, unnest(also_seen) as account, time from pending_posts
),

named as (
    select load_id, author.id, author.handle, time as seen, true as is_own
    from pending_posts
    union all
    select
        load_id,
        link.account.id,
        link.account.handle,
        coalesce(
            if(link.role = 'retweeted_mention', retweeted_time, null), time
        ),
        false
    from links
    union all
    select load_id, account.id, account.handle, time, false from others
    where account.id is not null
)

select
    load_id,
    id as account,
    handle,
    min(seen) as first_seen,
    max(seen) as last_seen,
    bool_or(is_own) as is_own
from named
group by load_id, id, handle;

delete from pending_posts where action = 'name';
