-- The rows of `tweets` and `edges` that the chosen copies give.

-- One row per chosen post and account in it, its author included. An account
-- that a post names twice in one role counts once. A parent stands for its
-- author, and a follow that is taken back for the account that was followed.
create or replace temp table chosen_ends as
with chosen as not materialized (
    select pending_posts.rowid as copy, *
    from pending_posts
    where pending_posts.rowid in (select copy from chosen_posts)
),

orphans as (
    select copy, unnest(parents, recursive := true)
    from chosen
    where len(parents) > 0
),

parents as (
    select
        tweet_id,
        arg_max(
            {
                account: if(action = 'follow', links[1].account, author),
                time: time
            },
            detail
        ) as parent
    from internal.post_copies
    semi join orphans using (tweet_id)
    group by tweet_id
),

ends as not materialized (
    select copy, 'author' as role, author as account, time from chosen
    union all
    select copy, link.role, link.account, time
    from (select copy, time, unnest(links) as link from chosen)
    union all
    select copy, role, parent.account, parent.time
    from orphans join parents using (tweet_id)
),

identified as (
    select copy, role, account.id as account from ends
    where account.id is not null
    union all
    select copy, role, span.account
    from ends
    join handle_spans as span on span.handle = lower(ends.account.handle)
    where ends.account.id is null
        and epoch_us(time) > after_us
        and epoch_us(time) <= until_us
)

select distinct copy, role, node_id from identified join nodes using (account);

create or replace temp view given_tweets with (defer_binding) as
select
    tweet_id, node_id as author_id, time, text, hashtags, retweeted_id,
    quoted_id, replied_id, followers, following, retweeted_time,
    retweeted_followers, detail
from pending_posts
join (from chosen_ends where role = 'author') on copy = pending_posts.rowid
where action = 'post';

create or replace temp view post_edges with (defer_binding) as
select
    authors.node_id as source_id,
    targets.node_id as target_id,
    time,
    targets.role as kind,
    1.0::double as weight,
    tweet_id
from pending_posts
join (from chosen_ends where role = 'author') as authors
    on authors.copy = pending_posts.rowid
join (from chosen_ends where role <> 'author') as targets using (copy);
