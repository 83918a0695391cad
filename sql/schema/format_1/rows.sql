-- Puts the events and posts of format 1 on record as the rows of load 1.
update edges set kind = null where kind = 'interaction';

update edges set kind = 'retweeted_mention'
where kind = 'mention' and tweet_id in (
    select tweet_id from edges where kind = 'retweet'
    union all
    select tweet_id from tweets where retweeted_id is not null
);

-- Accounts. One without a known handle was in no sighting.
insert into internal.sightings by name
select 1 as load_id, * from internal.former_sightings
union all by name
select
    1 as load_id,
    if(starts_with(account, '@'), null, account) as account,
    case
        when '@' || lower(node) = account then node
        when starts_with(account, '@') then account[2:]
    end as handle,
    side,
    false as is_own
from nodes
anti join internal.former_sightings using (account)
where account is not null;

-- Edge lists. They named an account by a handle that still means it.
insert into internal.own_spans
select 1, min(time), max(time) from edges where tweet_id is null
having count(*) > 0;

insert into internal.listed_names
with handles as (
    select account as name, side, node_id from nodes
    where starts_with(account, '@')
    union all
    select '@' || arg_max(handle, (last_seen, handle)), null, node_id
    from internal.handles
    join nodes using (node_id)
    join internal.handle_holders using (handle, account)
    group by node_id
)

select -row_number() over (order by node_id), name, side, false, node_id
from handles
where node_id in (
    select unnest([source_id, target_id]) from edges where tweet_id is null
);

insert into internal.listed_rows
with keyed as not materialized (
    select edges.* replace (
        coalesce(sources.key, source_id) as source_id,
        coalesce(targets.key, target_id) as target_id
    )
    from edges
    left join internal.listed_names as sources on sources.node_id = source_id
    left join internal.listed_names as targets on targets.node_id = target_id
    where tweet_id is null
)

select 1, *, count(*)
from keyed
where time in (select time from keyed where least(source_id, target_id) < 0)
group by all
order by time;

-- Posts. An account goes by the handle that the post used for it, if it did.
insert into internal.post_copies by name
with uses as (
    select tweet_id, role, node_id, min(handle) as handle
    from internal.handle_uses
    semi join tweets using (tweet_id)
    group by all
),

ends as (
    select tweet_id, 'author' as role, author_id as node_id, time from tweets
    union all
    select tweet_id, 'author', source_id, time
    from edges anti join tweets using (tweet_id)
    where tweet_id is not null
    union all
    select tweet_id, kind, target_id, time from edges where tweet_id is not null
),

named as (
    select
        ends.*,
        coalesce(
            uses.handle, if(starts_with(account, '@'), account[2:], null)
        ) as used,
        {id: if(used is null, account, null), handle: used} as account
    from ends
    left join nodes using (node_id)
    left join uses
        on uses.tweet_id = ends.tweet_id
        and uses.node_id = ends.node_id
        and uses.role = replace(ends.role, 'retweeted_mention', 'mention')
),

posts as (
    select
        tweet_id,
        min(time) as first_time,
        any_value(account) filter (role = 'author') as author,
        coalesce(
            list({role: role, account: account})
                filter (role is distinct from 'author'),
            []
        ) as links
    from named
    group by tweet_id
)

select
    1 as load_id,
    tweet_id,
    coalesce(detail, 0) as detail,
    if(author_id is null, coalesce(links[1].role, 'like'), 'post') as action,
    coalesce(time, first_time) as time,
    author,
    links,
    internal.parents_of(
        action, tweet_id, links, retweeted_id, quoted_id, replied_id
    ) as parents
from posts
left join tweets using (tweet_id);

drop table internal.former_sightings;
