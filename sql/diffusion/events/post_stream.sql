-- Every post, and whether it is a retweet. In an edge list, a post is what one
-- source does at one instant: a retweet comes with the mentions it repeats.
-- One row per post.
create or replace view internal.post_stream as
select
    author_id,
    time,
    tweet_id not in (select tweet_id from internal.original_posts) as is_retweet
from internal.study_posts
union all
select source_id, time, bool_or(internal.kind_of(kind) = 'retweet')
from internal.study_edges
where tweet_id is null
    and internal.kind_of(kind) not in ('follow', 'unfollow', 'like')
group by source_id, time;
