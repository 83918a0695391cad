-- The most retweeted post of those written in a span of time, which is the post
-- behind a surge of writing. `spans` names a relation with (line, node_id,
-- span_from, span_to). Unless `by_node`, anyone may have written the post.
-- One row per line that has a post, or up to `depth` rows, by `post_rank`.
create or replace macro internal.most_shared(
    spans, by_node, depth := 1
) as table
select
    line,
    row_number() over (
        partition by line
        order by
            retweets desc,
            platform_retweets desc,
            quotes + replies desc,
            platform_likes desc,
            time,
            tweet_id
    ) as post_rank,
    posts.*
from main.posts
join query_table(spans)
    on if(by_node, author_id, 0) = if(by_node, node_id, 0)
    and time >= span_from
    and time < span_to
where kind <> 'retweet'
qualify post_rank <= depth;
