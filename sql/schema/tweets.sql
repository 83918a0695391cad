-- Posts from any platform, retweets and reposts included.
-- One row per post.
--   tweet_id: The post's id; for a post without one, a checksum of it.
--   author_id: The author's key in `nodes`.
--   text: The whole text.
--   hashtags: The post's hashtags, in lower case and without the #.
--   retweeted_id: For a retweet, the id of the original post.
--   quoted_id: For a quote, the id of the quoted post.
--   replied_id: For a reply, the id of the post it answers.
--   followers: How many accounts followed the author.
--   following: How many accounts the author followed.
--   retweeted_time: For a retweet, when the original was posted, if known.
--   retweeted_followers: For a retweet, the original author's followers.
--   detail: How complete this copy of the post is; a higher one replaces it.
-- Example: select time, text from tweets order by time desc limit 5
-- @watched
create table if not exists tweets (
    tweet_id varchar not null,
    author_id integer not null,
    time timestamptz not null,
    text varchar,
    hashtags varchar[],
    retweeted_id varchar,
    quoted_id varchar,
    replied_id varchar,
    followers bigint,
    following bigint,
    retweeted_time timestamptz,
    retweeted_followers bigint,
    detail bigint
);
