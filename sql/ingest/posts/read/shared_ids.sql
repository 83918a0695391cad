-- An id that different posts have: in the input or, if it is short, in the
-- input and what was loaded before.
with posts as (
    select tweet_id, time, author.handle, text
    from staged_posts
    where tweet_id is not null and action = 'post' and problem is null
),

earlier as (
    select tweet_id, time, text from tweets
    union all
    select tweet_id, time, text from pending_posts
)

select tweet_id
from posts
group by tweet_id
having max(time) <> min(time) and max(handle) <> min(handle)
    or (max(time) <> min(time) or max(handle) <> min(handle))
    and max(hash(text)) <> min(hash(text))
union all
select tweet_id
from posts
inner join earlier using (tweet_id)
where length(tweet_id) < 10
    and posts.time <> earlier.time
    and posts.text <> earlier.text
order by tweet_id
limit 1;
