-- The most-shared post that was written during each surge in $listed: by the
-- row's node, if the rows go $by_node.
with spans as (
    select
        line,
        node_id,
        columns('_start$') as span_from,
        columns('_end$') as span_to
    from (from query_table($listed) union all by name select null as node_id)
)

select
    line,
    tweet_id as post_id,
    author as post_author,
    retweets as post_retweets,
    text as post
from internal.most_shared('spans', $by_node::boolean);
