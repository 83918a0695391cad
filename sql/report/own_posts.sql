-- Each author's three most-shared posts, of those that drew any response.
with spans as (
    select
        node_id as line,
        node_id,
        timestamptz '-infinity' as span_from,
        timestamptz 'infinity' as span_to
    from nodes
)

select author, time, retweets, quotes, replies, text
from internal.most_shared('spans', true, depth := 3)
where retweets + quotes + replies > 0
order by retweets desc, quotes + replies desc, time, tweet_id
limit $most_posts;
