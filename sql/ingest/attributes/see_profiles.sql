-- Adds the pending posts' profiles to `new_profiles`: those of the load
-- $continued, if there is one. An embedded original, a notice, has one too.
insert into new_profiles by name
with shown as (
    select
        load_id,
        author as who,
        time,
        unnest(profile),
        if(action = 'notice', followers, null) as followers,
        if(action = 'notice', following, null) as following
    from pending_posts
    union all by name
    select
        load_id,
        links[1].account as who,
        time,
        unnest(retweeted_profile),
        retweeted_followers as followers
    from pending_posts
    where links[1].role = 'retweet'
),

states as (
    select
        * exclude (who, time),
        who.id as account,
        if(who.id is null, lower(who.handle), null) as handle,
        max(time) as seen
    from shown
    where time is not null and is_named(who) and (
        coalesce(display_name, joined, location) is not null
        or verified is not null or followers is not null
    )
    group by all
)

select * replace (
    coalesce($continued::integer, load_id) as load_id,
    nullif(trim(display_name), '') as display_name,
    nullif(trim(location), '') as location,
    -- A platform that lacks the date writes the year 1, or 1970.
    nullif(greatest(date '1970-01-01', coalesce(
        try_cast(left(joined, 10) as date),
        try_strptime(joined, '%a %b %d %H:%M:%S +0000 %Y')::date
    )), date '1970-01-01') as joined
)
from states;
