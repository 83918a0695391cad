-- Adds to `pending_posts` the stored copies of every post that may change: one
-- that comes or goes, or whose twin does, names a handle that now means another
-- account, or names one of those as its parent.
-- Their `state` is 'stays' or 'leaves'.
insert into pending_posts by name
with moved as (
    select handle from (from former_spans except from handle_spans)
),

ends as (
    select tweet_id, author as account from internal.post_copies
    union all
    select tweet_id, unnest(links).account from internal.post_copies
),

changed as (
    select tweet_id from pending_posts
    union all
    select tweet_id from twinned_posts where has_twin <> had_twin
    union all
    select tweet_id
    from internal.post_copies semi join leaving_loads using (load_id)
    union all
    select tweet_id
    from ends semi join moved on moved.handle = lower(account.handle)
    where account.id is null
),

children as (
    select tweet_id
    from (select tweet_id, unnest(parents) as parent from internal.post_copies)
    where parent.tweet_id in (from changed)
)

select
    *,
    if(load_id in (select load_id from leaving_loads), 'leaves', 'stays')
        as state
from internal.whole_copies
where tweet_id in (from changed union all from children);
