-- Moves the readable rows of `staged_posts` to `pending_posts`. They belong to
-- the loads from $load_id on, each of which has the lines before its $stops.
insert into pending_posts by name
with places as (
    select
        $load_id + nth - 1 as load_id,
        unnest(range(coalesce(($stops::bigint[])[nth - 1], 1), stop)) as line
    from unnest($stops::bigint[]) with ordinality as given (stop, nth)
)

select
    coalesce(load_id, $load_id) as load_id,
    tweet_id, detail, action, time, author, links,
    internal.parents_of(
        action, tweet_id, links, retweeted_id, quoted_id, replied_id
    ) as parents,
    text, hashtags, retweeted_id, quoted_id, replied_id, followers, following,
    retweeted_time, retweeted_followers, row_key, also_seen, 'new' as state
from staged_posts
left join places using (line)
where problem is null;
