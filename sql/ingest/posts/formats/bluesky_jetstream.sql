-- Bluesky's Jetstream. New posts, reposts, likes, follows and unfollows are
-- events; an identity event tells a handle; other records are notices.
-- One row per record.
create or replace temp view json_posts with (defer_binding) as
with payloads as (
    select
        *,
        -- Version 2 has a commit's fields beside the event's, in `payload`.
        case when not contains(json, '"time_us"')
            then try(coalesce(json -> 'payload', json::json))
        end as payload
    from json_rows
),

parsed as (
    select
        * exclude (payload),
        fields(case when payload is null then json else json_merge_patch(
            payload, json_object('commit', payload)
        )::varchar end, {
            did: 'varchar',
            time_us: 'bigint',
            time: 'varchar',
            kind: 'varchar',
            identity: {handle: 'varchar'},
            commit: {
                operation: 'varchar',
                collection: 'varchar',
                rkey: 'varchar',
                -- A follow's subject is a DID; any other is an object.
                record: struct_insert(bluesky_record(), subject := 'json')
            }
        }) as event
    from payloads
),

records as (
    select
        *,
        coalesce(try(make_timestamptz(event.time_us)), json_time(event.time))
            as seen,
        event.commit.collection as collection,
        event.commit.record as record,
        event.commit.record.subject ->> 'uri' as subject_uri
    from parsed
)

select
    line,
    json,
    unread,
    case
        when event.did is null
            then if(contains(json, 'subscribeEvents#info'), 'notice', null)
        when event.identity.handle is not null then 'name'
        when collection = 'app.bsky.graph.follow'
            and event.commit.operation = 'delete' then 'unfollow'
        when record is null then 'notice'
        when collection = 'app.bsky.feed.like' then 'like'
        when collection = 'app.bsky.graph.follow' then 'follow'
        when collection not in ('app.bsky.feed.post', 'app.bsky.feed.repost')
            then 'notice'
    end as action,
    'at://' || event.did || '/' || collection || '/' || event.commit.rkey
        || if(action = 'unfollow', '/deleted', '') as tweet_id,
    coalesce(record.createdAt, event.time_us::varchar, event.time)
        as written_time,
    believed_time(json_time(record.createdAt), seen) as time,
    if(event.commit.operation = 'update', seconds_between(time, seen), null)
        as edit,
    bluesky_account(event.did, event.identity.handle) as author,
    record.text as text,
    bluesky_mentions(record) as mentions,
    bluesky_hashtags(record) as hashtags,
    if(collection = 'app.bsky.feed.repost', subject_uri, null) as retweeted_id,
    owner_of(retweeted_id) as retweeted,
    time_in_uri(retweeted_id) as retweeted_time,
    quoted_uri(record) as quoted_id,
    owner_of(quoted_id) as quoted,
    record.reply.parent.uri as replied_id,
    owner_of(replied_id) as replied,
    case action
        when 'like' then owner_of(subject_uri)
        when 'follow' then bluesky_account(
            regexp_extract(record.subject ->> '$', '^did:.*'), null
        )
    end as subject
from records;
