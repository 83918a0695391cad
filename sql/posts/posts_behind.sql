-- The post behind a row: the one through which most accounts pointed at a node
-- in a span of time. A retweet, quote or reply counts for the post that it
-- answers; a mention counts for the post that makes it, and so do its retweets.
-- So it is the node's most-shared post, unless another's that names it did
-- more. Ties go to the node's own post, then to the earliest.
-- `spans` names a relation with (node_id, span_from, span_to), and `heard` the
-- events that count, by default those of the graph. For example:
--     with spans as (
--         select node_id, interval_start as span_from, interval_end as span_to
--         from internal.top_lists join intervals using (interval_id)
--         where measure = 'pagerank' and rank = 1
--     )
--     from spans left join internal.posts_behind('spans')
--         using (node_id, span_from, span_to)
-- One row per span that has such a post, or up to `depth` rows, by `post_rank`.
--   post_senders: How many accounts pointed at the node through the post.
--   post: Its text.
create or replace macro internal.posts_behind(
    spans, heard := 'internal.graph_events', depth := 1
) as table
with asked as materialized (
    select distinct node_id, span_from, span_to from query_table(spans)
),

received as materialized (
    select asked.*, source_id, kind, tweet_id
    from (
        from query_table(heard)
        -- A semi join would hash the events, which DuckDB takes for few.
        where (target_id in (select node_id from asked)) is true
            and tweet_id is not null
            and source_id <> target_id
    )
    join asked on target_id = node_id and time >= span_from and time < span_to
),

answering as materialized (
    select
        received.*,
        case kind
            when 'quote' then quoted_id
            when 'reply' then coalesce(parent_id, replied_id)
            else original_id
        end as answered_id
    from received
    join main.tweets using (tweet_id)
    left join internal.replied_posts using (replied_id)
    left join (
        from internal.retweet_origins semi join received using (tweet_id)
    ) using (tweet_id)
),

candidates as (
    select answered_id as tweet_id from answering
    union
    select tweet_id from answering where kind not like 'retweet%'
),

known as materialized (from internal.known_posts('candidates')),

-- An answer to a post that is not known stands for itself.
credited as (
    select
        node_id,
        span_from,
        span_to,
        coalesce(known.tweet_id, answering.tweet_id) as tweet_id,
        count(distinct source_id) as post_senders
    from answering
    left join known on known.tweet_id = answered_id
    group by all
)

select
    credited.node_id,
    span_from,
    span_to,
    row_number() over (
        partition by credited.node_id, span_from, span_to
        order by
            post_senders desc, author_id <> credited.node_id, time, tweet_id
    ) as post_rank,
    tweet_id as post_id,
    time as post_time,
    node as post_author,
    post_senders,
    text as post
from credited
join known using (tweet_id)
join main.nodes on nodes.node_id = author_id
qualify post_rank <= depth;
