-- Adds what every staged copy says about accounts to `internal.sightings`.

-- One row per staged post and account that it addresses. The mentions in a
-- retweet spell the handles of the original's day.
create or replace temp table staged_links as
with links as (
    select rowid as copy, time, retweeted_time, unnest(links) as link
    from staged_posts
)

select
    copy,
    link.role,
    link.account.id,
    link.account.handle,
    time,
    coalesce(if(link.role = 'retweeted_mention', retweeted_time, null), time)
        as seen
from links;

-- One row per id and spelling of a handle; either can be null.
create or replace temp table seen_accounts as
with others as (
    select unnest(also_seen) as account, time from staged_posts
),

named as (
    select author.id, author.handle, time as seen, true as is_own
    from staged_posts
    union all
    select id, handle, seen, false from staged_links
    union all
    select account.id, account.handle, time, false from others
    where account.id is not null
)

select
    id as account,
    handle,
    min(seen) as first_seen,
    max(seen) as last_seen,
    bool_or(is_own) as is_own
from named
group by id, handle;

-- What the handles in edge lists have meant until now.
create or replace temp table listed_nodes as
from internal.handles
semi join internal.listed_handles using (handle);

update internal.sightings as kept set
    first_seen = least(kept.first_seen, seen.first_seen),
    last_seen = greatest(kept.last_seen, seen.last_seen),
    is_own = kept.is_own or seen.is_own
from seen_accounts as seen
where kept.account = seen.account
    and kept.handle = seen.handle
    and (
        seen.first_seen < kept.first_seen
        or seen.last_seen > kept.last_seen
        or seen.is_own > kept.is_own
    );

insert into internal.sightings by name
from seen_accounts
anti join internal.sightings using (account, handle)
where account is not null and handle is not null;
