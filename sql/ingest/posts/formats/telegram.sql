-- Telegram Desktop's result.json, each message beside its chat. Messages are
-- numbered within a chat. An author has an id and a display name, but the
-- export does not tell whose a @username is. A forward is a retweet.
-- One row per record.
create or replace temp macro telegram_account(peer, name) as
account('telegram:' || regexp_replace(whole_id(peer), '^\d', 'user\0'), name);

create or replace temp macro telegram_message(chat, id) as
'telegram:' || whole_id(chat) || '/' || whole_id(id);

create or replace temp view json_posts with (defer_binding) as
with parsed as (
    select
        *,
        fields(json, {chat: 'varchar', is_in_topic: 'boolean', message: {
            id: 'varchar',
            type: 'varchar',
            date: 'varchar',
            date_unixtime: 'varchar',
            edited_unixtime: 'varchar',
            "from": 'varchar',
            from_id: 'varchar',
            forwarded_from: 'varchar',
            forwarded_from_id: 'varchar',
            reply_to_message_id: 'varchar',
            reply_to_peer_id: 'varchar',
            text: 'json'
        }}) as item
    from json_rows
),

-- A text is a string, or a list of strings and marked parts.
parted as (
    select
        *,
        item.message as message,
        case when json_type(item.message.text) = 'ARRAY'
            then item.message.text::json[]
            else [item.message.text]
        end as parts
    from parsed
)

select
    line,
    json,
    unread,
    if(message.type in ('service', 'unsupported'), 'notice', null) as action,
    case
        when action = 'notice' then 'of service or unsupported messages'
        when list_contains([part ->> 'type' for part in parts], 'mention')
            then 'with a @username, which the export does not tie to the '
                || 'display name of an author'
    end as remark,
    telegram_message(item.chat, message.id) as tweet_id,
    coalesce(message.date_unixtime, message.date) as written_time,
    json_time(written_time) as time,
    seconds_between(time, json_time(message.edited_unixtime)) as edit,
    telegram_account(message.from_id, message."from") as author,
    array_to_string(
        [coalesce(part ->> 'text', part ->> '$') for part in parts], ''
    ) as text,
    [
        case when (part ->> 'type') = 'mention'
            then account(null, part ->> 'text')
            else telegram_account(part ->> 'user_id', null::varchar)
        end
        for part in parts if (part ->> 'type') in ('mention', 'mention_name')
    ] as mentions,
    [
        ltrim(part ->> 'text', '#')
        for part in parts if (part ->> 'type') = 'hashtag'
    ] as hashtags,
    telegram_account(message.forwarded_from_id, message.forwarded_from)
        as retweeted,
    telegram_message(
        coalesce(
            regexp_replace(message.reply_to_peer_id, '^\D+', ''), item.chat
        ),
        if(item.is_in_topic, null, message.reply_to_message_id)
    ) as replied_id,
    false as opens_with_addressee
from parted;
