-- Twitter API v1.1 tweets, from the stream or the REST API. `id` stands in only
-- where `id_str` is missing, because JavaScript tools round it.
-- One row per record.
create or replace temp macro v1_user() as
{id: 'varchar', id_str: 'varchar', screen_name: 'varchar'};

create or replace temp macro v1_tweet() as
with_v1_counts({
    id: 'varchar',
    id_str: 'varchar',
    created_at: 'varchar',
    user: struct_insert(
        v1_user(),
        username := 'varchar',
        name := 'varchar',
        created_at := 'varchar',
        location := 'varchar',
        verified := 'varchar',
        followers_count := 'bigint',
        friends_count := 'bigint'
    ),
    edit_history: {edit_tweet_ids: ['varchar']},
    text: 'varchar',
    full_text: 'varchar',
    entities: v1_entities(),
    extended_tweet: {full_text: 'varchar', entities: v1_entities()}
});

create or replace temp macro v1_text(tweet) as
coalesce(tweet.extended_tweet.full_text, tweet.full_text, tweet.text);

create or replace temp macro v1_id(tweet) as
first_version(
    coalesce(tweet.id_str, tweet.id), tweet.edit_history.edit_tweet_ids
);

create or replace temp macro v1_author(tweet) as
twitter_account(
    coalesce(tweet.user.id_str, tweet.user.id),
    coalesce(tweet.user.screen_name, tweet.user.username, tweet.user.name)
);

create or replace temp view json_posts with (defer_binding) as
with parsed as (
    select
        *,
        fields(json, struct_insert(
            v1_tweet(),
            retweeted_status := v1_tweet(),
            quoted_status := {id_str: 'varchar', user: v1_user()},
            quoted_status_id_str := 'varchar',
            quoted_status_permalink := {expanded: 'varchar'},
            in_reply_to_status_id := 'varchar',
            in_reply_to_status_id_str := 'varchar',
            in_reply_to_user_id := 'varchar',
            in_reply_to_user_id_str := 'varchar',
            in_reply_to_screen_name := 'varchar'
        )) as tweet
    from json_rows
),

parts as (
    select
        *,
        tweet.retweeted_status as original,
        tweet.quoted_status.user as quoted_user
    from parsed
),

bodies as (
    select
        *,
        v1_author(original) as retweeted,
        case
            when v1_text(original) is null
                then coalesce(tweet.extended_tweet.entities, tweet.entities)
            else coalesce(original.extended_tweet.entities, original.entities)
        end as entities
    from parts
)

select
    line,
    json,
    unread,
    v1_id(tweet) as tweet_id,
    edit_number(
        coalesce(tweet.id_str, tweet.id), tweet.edit_history.edit_tweet_ids
    ) as edit,
    id_fault('"user.id"', coalesce(tweet.user.id_str, tweet.user.id)) as fault,
    tweet.created_at as written_time,
    json_time(tweet.created_at) as time,
    v1_author(tweet) as author,
    tweet.user.followers_count as followers,
    tweet.user.friends_count as following,
    twitter_profile(tweet.user) as profile,
    if(original is null, v1_counts(tweet), v1_counts(original)) as counts,
    unescaped(coalesce(
        retweet_text(retweeted.handle, v1_text(original)), v1_text(tweet)
    )) as text,
    v1_mentions(entities) as mentions,
    v1_hashtags(entities) as hashtags,
    v1_id(original) as retweeted_id,
    retweeted,
    json_time(original.created_at) as retweeted_time,
    original.user.followers_count as retweeted_followers,
    twitter_profile(original.user) as retweeted_profile,
    coalesce(tweet.quoted_status_id_str, tweet.quoted_status.id_str)
        as quoted_id,
    twitter_account(
        coalesce(quoted_user.id_str, quoted_user.id),
        coalesce(
            quoted_user.screen_name,
            handle_in_link(tweet.quoted_status_permalink.expanded)
        )
    ) as quoted,
    coalesce(tweet.in_reply_to_status_id_str, tweet.in_reply_to_status_id)
        as replied_id,
    twitter_account(
        coalesce(tweet.in_reply_to_user_id_str, tweet.in_reply_to_user_id),
        tweet.in_reply_to_screen_name
    ) as replied
from bodies;
