-- Moves the readable rows of `staged_posts` to `pending_posts`, as $load_id's.
insert into pending_posts by name
select
    $load_id as load_id, tweet_id, detail, action, time, author, links,
    internal.parents_of(
        action, tweet_id, links, retweeted_id, quoted_id, replied_id
    ) as parents,
    text, hashtags, retweeted_id, quoted_id, replied_id, followers, following,
    retweeted_time, retweeted_followers, row_key, also_seen, 'new' as state
from staged_posts
where problem is null;
