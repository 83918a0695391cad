-- The most-shared post that the node wrote in each burst in $listed.
with spans as (
    select line, node_id, burst_start as span_from, burst_end as span_to
    from query_table($listed)
)

select
    line,
    tweet_id as post_id,
    author as post_author,
    retweets as post_retweets,
    text as post
from internal.most_shared('spans', true);
