-- The posts of the study period and the originals that its retweets repeat,
-- with their authors and the response to them.
-- One row per post.
--   author: The author's name in `nodes`.
--   author_id: The author's key in `nodes`.
--   time: When it was posted or, if that is not known, first retweeted.
--   kind: retweet, reply, quote, or else post.
--   retweets: How many retweets of it the study period has.
--   quotes: How many quotes.
--   replies: How many replies.
--   platform_likes: The most likes that the platform showed for it in any copy;
--     null if the input has none. On Reddit it is the score.
--   platform_retweets: The same for retweets, collected or not.
--   platform_quotes: The same for quotes.
--   platform_replies: The same for replies.
--   text: The whole text.
--   hashtags: Its hashtags, in lower case and without the #.
--   is_collected: False for an original that only its retweets show.
-- Example: select author, retweets, text from posts order by 2 desc limit 5
create or replace view posts as
with responses as (
    select original_id as tweet_id, 'retweet' as response
    from internal.retweet_origins
    union all
    select
        unnest([quoted_id, coalesce(parent_id, replied_id)]),
        unnest(['quote', 'reply'])
    from internal.study_posts
    left join internal.replied_posts using (replied_id)
    where coalesce(quoted_id, replied_id) is not null
),

counts as materialized (
    select
        tweet_id,
        count(*) filter (response = 'retweet') as retweets,
        count(*) filter (response = 'quote') as quotes,
        count(*) filter (response = 'reply') as replies
    from responses
    group by tweet_id
),

outside as (
    from counts anti join internal.study_posts using (tweet_id)
    where retweets > 0
),

shown as (
    select
        tweet_id, max(columns(* exclude (load_id, tweet_id))) as "platform_\0"
    from internal.platform_counts
    group by tweet_id
),

kinds as (
    select tweet_id, max(kind) as kind
    from main.edges
    where kind in ('retweet', 'reply', 'quote') and tweet_id is not null
    group by tweet_id
),

every_post as (
    select *, true as is_collected from internal.study_posts
    union all by name
    from internal.known_posts('outside')
)

select
    tweet_id,
    node as author,
    time,
    case
        when retweeted_id is not null or kind = 'retweet' then 'retweet'
        when replied_id is not null or kind = 'reply' then 'reply'
        when quoted_id is not null or kind = 'quote' then 'quote'
        else 'post'
    end as kind,
    coalesce(retweets, 0) as retweets,
    coalesce(quotes, 0) as quotes,
    coalesce(replies, 0) as replies,
    shown.* exclude (tweet_id),
    text,
    hashtags,
    is_collected,
    author_id
from every_post
anti join internal.excluded_nodes on excluded_nodes.node_id = author_id
join main.nodes on nodes.node_id = author_id
left join kinds using (tweet_id)
left join counts using (tweet_id)
left join shown using (tweet_id);
