-- Zeeschuimer's capture of X: the web site's own tweet objects, under `data`.
-- A tweet with limited visibility is wrapped in `tweet`. In 2025 the handle
-- moved from the user's `legacy` to its `core`, and later the counts moved too.
-- One row per record.
create or replace temp macro web_user() as
{user_results: {result: {
    rest_id: 'varchar',
    core: {screen_name: 'varchar', name: 'varchar', created_at: 'varchar'},
    location: {location: 'varchar'},
    verification: {verified: 'varchar'},
    relationship_counts: {followers: 'bigint', following: 'bigint'},
    legacy: {
        screen_name: 'varchar',
        name: 'varchar',
        created_at: 'varchar',
        location: 'varchar',
        verified: 'varchar',
        followers_count: 'bigint',
        friends_count: 'bigint'
    }
}}};

create or replace temp macro web_legacy() as
with_v1_counts({
    created_at: 'varchar',
    user_id_str: 'varchar',
    full_text: 'varchar',
    entities: v1_entities()
});

create or replace temp macro web_tweet(legacy) as
{
    rest_id: 'varchar',
    core: web_user(),
    legacy: legacy,
    edit_control: {
        edit_tweet_ids: ['varchar'],
        edit_control_initial: {edit_tweet_ids: ['varchar']}
    },
    note_tweet: {note_tweet_results: {result: {
        text: 'varchar', entity_set: v1_entities()
    }}}
};

create or replace temp macro or_wrapped(declared) as
struct_insert(declared, tweet := declared);

create or replace temp macro web_item() as
struct_insert(
    web_tweet(struct_insert(
        web_legacy(),
        retweeted_status_result := {
            result: or_wrapped(web_tweet(web_legacy()))
        },
        quoted_status_id_str := 'varchar',
        quoted_status_permalink := {expanded: 'varchar'},
        in_reply_to_status_id_str := 'varchar',
        in_reply_to_user_id_str := 'varchar',
        in_reply_to_screen_name := 'varchar'
    )),
    quoted_status_result := {result: or_wrapped({core: web_user()})}
);

create or replace temp macro web_profile(tweet) as
tweet.core.user_results.result;

create or replace temp macro web_history(tweet) as
coalesce(
    tweet.edit_control.edit_control_initial.edit_tweet_ids,
    tweet.edit_control.edit_tweet_ids
);

create or replace temp macro web_followers(profile) as
coalesce(profile.relationship_counts.followers, profile.legacy.followers_count);

create or replace temp macro web_facts(person) as
profile_of(
    coalesce(person.core.name, person.legacy.name),
    coalesce(person.core.created_at, person.legacy.created_at),
    coalesce(person.location.location, person.legacy.location),
    coalesce(person.verification.verified, person.legacy.verified)
);

create or replace temp macro web_account(profile, id) as
twitter_account(
    coalesce(profile.rest_id, id),
    coalesce(profile.core.screen_name, profile.legacy.screen_name)
);

create or replace temp view json_posts with (defer_binding) as
with parsed as (
    select *, fields(json, {data: web_item()}).data as item
    from json_rows
),

tweets as (
    select
        *,
        case
            when item.legacy is not null then item
            else coalesce(
                fields(json, {data: {tweet: web_item()}}).data.tweet,
                -- 4CAT exports the tweet itself, without `data`.
                fields(json, web_item())
            )
        end as tweet
    from parsed
),

parts as (
    select
        *,
        tweet.legacy.retweeted_status_result.result as shared,
        tweet.quoted_status_result.result as quote
    from tweets
),

unwrapped as (
    select
        *,
        coalesce(shared.tweet, {
            rest_id: shared.rest_id,
            core: shared.core,
            legacy: shared.legacy,
            edit_control: shared.edit_control,
            note_tweet: shared.note_tweet
        }) as original
    from parts
),

bodies as (
    select
        *,
        coalesce(original.legacy.entities, tweet.legacy.entities) as entities,
        coalesce(original.note_tweet, tweet.note_tweet)
            .note_tweet_results.result as note,
        web_profile(tweet) as writer,
        web_profile(original) as original_writer,
        coalesce(quote.tweet.core, quote.core).user_results.result
            as quote_writer
    from unwrapped
)

select
    line,
    json,
    unread,
    -- What the site shows in place of a deleted or withheld tweet.
    case when tweet.legacy is null then if(
        regexp_matches(json, '"Tweet(Tombstone|Unavailable)"')
        and json_valid(json),
        'notice',
        null
    ) end as action,
    first_version(tweet.rest_id, web_history(tweet)) as tweet_id,
    edit_number(tweet.rest_id, web_history(tweet)) as edit,
    tweet.legacy.created_at as written_time,
    json_time(written_time) as time,
    web_account(writer, tweet.legacy.user_id_str) as author,
    web_followers(writer) as followers,
    coalesce(writer.relationship_counts.following, writer.legacy.friends_count)
        as following,
    web_facts(writer) as profile,
    if(
        original.legacy is null,
        v1_counts(tweet.legacy),
        v1_counts(original.legacy)
    ) as counts,
    web_account(original_writer, original.legacy.user_id_str) as retweeted,
    unescaped(coalesce(
        case when original.legacy is not null then retweet_text(
            web_account(original_writer, null::varchar).handle,
            coalesce(note.text, original.legacy.full_text)
        ) end,
        note.text,
        tweet.legacy.full_text
    )) as text,
    list_concat(v1_mentions(entities), v1_mentions(note.entity_set))
        as mentions,
    list_concat(v1_hashtags(entities), v1_hashtags(note.entity_set))
        as hashtags,
    first_version(original.rest_id, web_history(original)) as retweeted_id,
    json_time(original.legacy.created_at) as retweeted_time,
    web_followers(original_writer) as retweeted_followers,
    web_facts(original_writer) as retweeted_profile,
    tweet.legacy.quoted_status_id_str as quoted_id,
    filled(
        web_account(quote_writer, null::varchar),
        account(
            null, handle_in_link(tweet.legacy.quoted_status_permalink.expanded)
        )
    ) as quoted,
    tweet.legacy.in_reply_to_status_id_str as replied_id,
    twitter_account(
        tweet.legacy.in_reply_to_user_id_str,
        tweet.legacy.in_reply_to_screen_name
    ) as replied
from bodies;
