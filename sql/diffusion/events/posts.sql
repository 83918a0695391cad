-- The most-shared post of each surge in $listed.
with spans as (
    select line, 0 as node_id, event_start as span_from, event_end as span_to
    from query_table($listed)
)

select
    line,
    tweet_id as post_id,
    author as post_author,
    retweets as post_retweets,
    text as post
from internal.most_shared('spans', false);
