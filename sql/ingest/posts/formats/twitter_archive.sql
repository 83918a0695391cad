-- tweets.js or community-tweet.js of a personal Twitter archive. Its author
-- comes from account.js, and a long post's whole text from note-tweet.js.
-- A retweet has only its "RT @name:" text, and a quote only a link.
-- One row per record.
create or replace temp macro archived_tweet() as
with_v1_counts({
    id: 'varchar',
    id_str: 'varchar',
    created_at: 'varchar',
    full_text: 'varchar',
    edit_info: {
        initial: {editTweetIds: ['varchar']},
        edit: {editControlInitial: {editTweetIds: ['varchar']}}
    },
    entities: struct_insert(v1_entities(), urls := [{expanded_url: 'varchar'}]),
    in_reply_to_status_id_str: 'varchar',
    in_reply_to_user_id_str: 'varchar',
    in_reply_to_screen_name: 'varchar'
});

create or replace temp view json_posts with (defer_binding) as
with parsed as (
    select
        *,
        -- Archives from before 2020 do not wrap their tweets.
        coalesce(
            fields(json, {tweet: archived_tweet()}).tweet,
            fields(json, archived_tweet())
        ) as tweet
    from json_rows
),

linked as (
    select
        *,
        [
            link.expanded_url for link in tweet.entities.urls
            if handle_in_link(link.expanded_url) <> ''
        ][-1] as quote_link,
        coalesce(tweet.id_str, tweet.id) as id,
        coalesce(
            tweet.edit_info.edit.editControlInitial.editTweetIds,
            tweet.edit_info.initial.editTweetIds
        ) as history,
        json_time(tweet.created_at) as time,
        [
            note.text for note in notes
            if abs(epoch(note.time) - epoch(time)) <= 5
        ][1] as note_text
    from parsed
    left join archive_notes on opening = opening_letters(tweet.full_text)
)

select
    line,
    json,
    unread,
    first_version(id, history) as tweet_id,
    edit_number(id, history) as edit,
    tweet.created_at as written_time,
    time,
    case when tweet_id is not null then
        twitter_account(getvariable('owner_id'), getvariable('owner_handle'))
    end as author,
    v1_counts(tweet) as counts,
    unescaped(whole_text(tweet.full_text, note_text)) as text,
    case when note_text is null then v1_mentions(tweet.entities) else [
        filled(named, found_among(named, v1_mentions(tweet.entities)))
        for named in mentions_in(text)
    ] end as mentions,
    if(note_text is null, v1_hashtags(tweet.entities), null) as hashtags,
    id_in_link(quote_link) as quoted_id,
    account(null, handle_in_link(quote_link)) as quoted,
    tweet.in_reply_to_status_id_str as replied_id,
    twitter_account(
        tweet.in_reply_to_user_id_str, tweet.in_reply_to_screen_name
    ) as replied
from linked;
