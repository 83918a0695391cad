-- Twitter API v2 as it answers, and as twarc2 saves it: pages of tweets, or a
-- stream of single ones, with the users and tweets they refer to in `includes`.
-- One row per tweet in `data`, or per record that holds none.
create or replace temp macro v2_listed_tweet() as
struct_insert(
    v2_tweet(), referenced_tweets := [{type: 'varchar', id: 'varchar'}]
);

create or replace temp view v2_tweets with (defer_binding) as
with parsed as (
    select
        *,
        fields(with_tweet_names(json), {
            data: [v2_listed_tweet()],
            includes: {users: [v2_user()], tweets: [v2_tweet()]}
        }) as page
    from json_rows
),

pages as (
    select
        line,
        json,
        unread,
        coalesce(page.data, [
            fields(with_tweet_names(json), {data: v2_listed_tweet()}).data
        ]) as listed,
        page.includes.users as users,
        page.includes.tweets as tweets,
        [each.id for each in page.includes.users] as user_ids,
        [lower(each.username) for each in page.includes.users] as usernames,
        [each.id for each in page.includes.tweets] as tweet_ids
    from parsed
),

tweets as (
    select
        *,
        unnest(if(listed = [], [null], listed)) as tweet,
        generate_subscripts(listed, 1) as place
    from pages
),

referenced as (
    select
        *,
        tweets[list_position(tweet_ids, v2_reference(tweet, 'retweeted').id)]
            as original,
        tweets[list_position(tweet_ids, v2_reference(tweet, 'quoted').id)]
            as quote,
        tweets[list_position(tweet_ids, v2_reference(tweet, 'replied_to').id)]
            as parent
    from tweets
)

select
    line,
    -- A rejected tweet is kept without the rest of its page.
    if(len(listed) > 1, to_json({id: tweet.id})::varchar, json) as json,
    unread,
    place is null or place = 1 as opens_record,
    listed = [] as is_empty_page,
    tweet,
    original,
    quote,
    parent,
    users[list_position(user_ids, tweet.author_id)] as writer,
    users[list_position(user_ids, original.author_id)] as original_writer,
    users[list_position(user_ids, quote.author_id)] as quote_writer,
    users[list_position(user_ids, tweet.in_reply_to_user_id)] as addressee,
    -- Before mid-2021 a mention had its id only in `includes`.
    [
        twitter_account(
            user_ids[list_position(usernames, lower(named.username))],
            named.username
        )
        for named in tweet.entities.mentions if named.id is null
    ] as also_seen
from referenced;
