-- Whether any retweet is stored as a post, which says what it repeats.
create or replace macro internal.has_retweet_posts() as
exists (from main.tweets where retweeted_id is not null or text <> '')
and exists (from main.edges where kind = 'retweet' and tweet_id is not null);
