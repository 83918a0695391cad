-- snscrape's --jsonl output for Twitter. Version 0.5 renamed `content` to
-- `rawContent`.
-- One row per record.
create or replace temp macro scraped_user() as
{
    id: 'varchar',
    username: 'varchar',
    displayname: 'varchar',
    created: 'varchar',
    location: 'varchar',
    verified: 'varchar',
    followersCount: 'bigint',
    friendsCount: 'bigint'
};

create or replace temp macro scraped_tweet() as
{
    id: 'varchar',
    date: 'varchar',
    user: scraped_user(),
    content: 'varchar',
    rawContent: 'varchar',
    likeCount: 'bigint',
    retweetCount: 'bigint',
    quoteCount: 'bigint',
    replyCount: 'bigint',
    mentionedUsers: [scraped_user()],
    hashtags: ['varchar']
};

create or replace temp macro scraped_account(person) as
twitter_account(person.id, person.username);

create or replace temp macro scraped_profile(person) as
profile_of(
    person.displayname, person.created, person.location, person.verified
);

create or replace temp macro scraped_counts(tweet) as
counts_of(
    tweet.likeCount, tweet.retweetCount, tweet.quoteCount, tweet.replyCount
);

create or replace temp view json_posts with (defer_binding) as
with parsed as (
    select
        *,
        fields(json, struct_insert(
            scraped_tweet(),
            _type := 'varchar',
            retweetedTweet := scraped_tweet(),
            quotedTweet := {id: 'varchar', user: scraped_user()},
            inReplyToTweetId := 'varchar',
            inReplyToUser := scraped_user()
        )) as tweet
    from json_rows
),

bodies as (
    select
        *,
        tweet.retweetedTweet as original,
        coalesce(tweet.retweetedTweet.rawContent, tweet.retweetedTweet.content)
            as original_text,
        if(original_text is null, tweet.mentionedUsers,
            tweet.retweetedTweet.mentionedUsers) as mentioned
    from parsed
)

select
    line,
    json,
    unread,
    -- These stand for a tweet that could not be fetched.
    if(regexp_matches(tweet._type, '(TweetRef|Tombstone)$'), 'notice', null)
        as action,
    id_fault('"user.id"', tweet.user.id) as fault,
    tweet.id as tweet_id,
    tweet.date as written_time,
    json_time(tweet.date) as time,
    scraped_account(tweet.user) as author,
    tweet.user.followersCount as followers,
    tweet.user.friendsCount as following,
    scraped_profile(tweet.user) as profile,
    if(original is null, scraped_counts(tweet), scraped_counts(original))
        as counts,
    unescaped(coalesce(
        retweet_text(original.user.username, original_text),
        tweet.rawContent,
        tweet.content
    )) as text,
    [scraped_account(person) for person in coalesce(mentioned, [])] as mentions,
    if(original_text is null, tweet.hashtags, original.hashtags) as hashtags,
    original.id as retweeted_id,
    scraped_account(original.user) as retweeted,
    json_time(original.date) as retweeted_time,
    original.user.followersCount as retweeted_followers,
    scraped_profile(original.user) as retweeted_profile,
    tweet.quotedTweet.id as quoted_id,
    scraped_account(tweet.quotedTweet.user) as quoted,
    tweet.inReplyToTweetId as replied_id,
    scraped_account(tweet.inReplyToUser) as replied
from bodies;
