-- Bluesky's API: post views, alone or as the `post` of a feed item. An item
-- that is in the feed because somebody reposted it is that repost.
-- One row per record.
create or replace temp macro profile_view() as
{
    did: 'varchar',
    handle: 'varchar',
    displayName: 'varchar',
    createdAt: 'varchar',
    followersCount: 'bigint',
    followsCount: 'bigint'
};

create or replace temp macro post_view() as
{
    uri: 'varchar',
    indexedAt: 'varchar',
    indexed_at: 'varchar',
    likeCount: 'bigint',
    repostCount: 'bigint',
    quoteCount: 'bigint',
    replyCount: 'bigint',
    like_count: 'bigint',
    repost_count: 'bigint',
    quote_count: 'bigint',
    reply_count: 'bigint',
    author: profile_view(),
    record: bluesky_record(),
    embed: {record: {author: profile_view(), record: {author: profile_view()}}}
};

create or replace temp macro viewed_account(profile) as
bluesky_account(profile.did, profile.handle);

create or replace temp macro viewed_profile(person) as
profile_of(person.displayName, person.createdAt);

create or replace temp view json_posts with (defer_binding) as
with parsed as (
    select
        *,
        fields(json, {
            post: post_view(),
            reply: {parent: {author: profile_view()}},
            reason: {
                "by": profile_view(),
                uri: 'varchar',
                indexedAt: 'varchar',
                indexed_at: 'varchar'
            }
        }) as item
    from json_rows
),

views as (
    select *, coalesce(item.post, fields(json, post_view())) as post
    from parsed
),

events as (
    select
        *,
        post.record as record,
        coalesce(post.record.createdAt, post.record.created_at) as created_at,
        coalesce(post.indexedAt, post.indexed_at) as indexed_at,
        coalesce(item.reason.indexedAt, item.reason.indexed_at) as reposted_at,
        -- indexedAt can repeat a createdAt that is wrong, such as the year 0.
        json_time(indexed_at) as indexed,
        believed_time(
            json_time(created_at),
            if(epoch(indexed) > 0, indexed, time_in_uri(post.uri))
        ) as posted,
        item.reason."by" is not null as is_repost
    from views
)

select
    line,
    json,
    unread,
    -- What a thread has in place of a deleted or hidden post.
    case when post.record is null and json_valid(json) and regexp_matches(
        json, '(?i)(not_?found|blocked)"|#\w*(NotFound|Blocked|NoUnauth)'
    ) then 'for missing or blocked posts' end as remark,
    if(remark is null, null, 'notice') as action,
    case when is_repost then coalesce(
        item.reason.uri, repost_id(item.reason."by".did, post.uri)
    ) else post.uri end as tweet_id,
    if(is_repost, reposted_at, coalesce(created_at, indexed_at))
        as written_time,
    if(is_repost, json_time(reposted_at), posted) as time,
    viewed_account(if(is_repost, item.reason."by", post.author)) as author,
    if(is_repost, item.reason."by", post.author).followersCount as followers,
    if(is_repost, item.reason."by", post.author).followsCount as following,
    viewed_profile(if(is_repost, item.reason."by", post.author)) as profile,
    if(is_repost, viewed_profile(post.author), null) as retweeted_profile,
    if(is_repost, retweet_text(post.author.handle, record.text), record.text)
        as text,
    counts_of(
        coalesce(post.likeCount, post.like_count),
        coalesce(post.repostCount, post.repost_count),
        coalesce(post.quoteCount, post.quote_count),
        coalesce(post.replyCount, post.reply_count)
    ) as counts,
    bluesky_mentions(record) as mentions,
    bluesky_hashtags(record) as hashtags,
    if(is_repost, post.uri, null) as retweeted_id,
    if(is_repost, viewed_account(post.author), null) as retweeted,
    if(is_repost, posted, null) as retweeted_time,
    quoted_uri(record) as quoted_id,
    case when quoted_id is not null then filled(
        owner_of(quoted_id),
        viewed_account(
            coalesce(post.embed.record.author, post.embed.record.record.author)
        )
    ) end as quoted,
    record.reply.parent.uri as replied_id,
    filled(owner_of(replied_id), viewed_account(item.reply.parent.author))
        as replied
from events;
