-- Bluesky's list of who liked a post, each like beside that post's address.
-- One row per record.
create or replace temp view json_posts with (defer_binding) as
with parsed as (
    select
        *,
        fields(json, {
            uri: 'varchar',
            actor: {did: 'varchar', handle: 'varchar'},
            createdAt: 'varchar',
            created_at: 'varchar',
            indexedAt: 'varchar',
            indexed_at: 'varchar'
        }) as item
    from json_rows
)

select
    line,
    json,
    unread,
    if(item.actor is null, null, 'like') as action,
    item.actor.did || ' likes ' || item.uri as tweet_id,
    coalesce(item.createdAt, item.created_at) as written_time,
    believed_time(
        json_time(written_time),
        json_time(coalesce(item.indexedAt, item.indexed_at))
    ) as time,
    bluesky_account(item.actor.did, item.actor.handle) as author,
    owner_of(item.uri) as subject
from parsed;
