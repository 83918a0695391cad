-- The stored posts that are not retweets. Quotes and replies count as original.
-- One row per post.
create or replace view internal.original_posts as
select tweet_id, author_id, time, followers, following
from internal.study_posts
anti join (from main.edges where internal.kind_of(kind) = 'retweet')
    using (tweet_id)
where retweeted_id is null;
