-- The CSV that twitwi and minet write for Bluesky. `text` has the quoted post
-- pasted in, and `original_text` has not. A post's row also tells who reposted
-- it into the feed, and gives that repost too.
-- One row per post or repost.
create or replace temp macro bluesky_cells(cells, prefix) as
bluesky_account(
    cell(cells, prefix || '_did'), cell(cells, prefix || '_handle')
);

create or replace temp view format_posts with (defer_binding) as
with events as (
    select
        *,
        cell(cells, 'uri') as uri,
        cell(cells, 'repost_timestamp_utc') as reposted_at,
        cell(cells, 'original_text') as body,
        bluesky_cells(cells, 'user') as writer,
        profile_of(
            cell(cells, 'user_display_name'), cell(cells, 'user_created_at')
        ) as facts,
        bluesky_cells(cells, 'repost_by_user') as reposter,
        believed_time(time, coalesce(
            try_cast(cell(cells, 'indexed_at_utc') || 'Z' as timestamptz),
            try_cast(cell(cells, 'indexed_at_utc') as timestamptz),
            time_in_uri(uri)
        )) as posted,
        string_split(cell(cells, 'mentioned_user_dids'), '|') as dids,
        string_split(cell(cells, 'mentioned_user_handles'), '|') as handles,
        unnest(if(
            cell(cells, 'repost_by_user_did') is null, [false], [false, true]
        )) as is_repost
    from timed_rows
)

select
    input_line as line,
    not is_repost as opens_record,
    if(is_repost, null, embedded_remark(cells)) as remark,
    if(remark is null, null, 'notice') as action,
    if(is_repost, repost_id(cell(cells, 'repost_by_user_did'), uri), uri)
        as tweet_id,
    if(is_repost, reposted_at, events.written_time) as written_time,
    if(is_repost, epoch_time(cell_number(reposted_at)), posted) as time,
    if(is_repost, reposter, writer) as author,
    if(is_repost, null, facts) as profile,
    if(is_repost, facts, null) as retweeted_profile,
    table_counts(cells) as counts,
    if(is_repost, retweet_text(writer.handle, body), body) as text,
    coalesce(
        [
            bluesky_account(did, regexp_extract(
                handles[place], '^@?(' || domain_pattern() || ')$', 1
            ))
            for did, place in dids
        ],
        mentions_in(body, dotted := domain_pattern())
    ) as mentions,
    string_split(cell(cells, 'hashtags'), '|') as hashtags,
    if(is_repost, uri, null) as retweeted_id,
    if(is_repost, writer, null) as retweeted,
    if(is_repost, posted, null) as retweeted_time,
    -- An embedded list or feed is no quote.
    case when contains(cell(cells, 'quoted_uri'), '/app.bsky.feed.post/')
        then cell(cells, 'quoted_uri')
    end as quoted_id,
    case when quoted_id is not null
        then filled(owner_of(quoted_id), bluesky_cells(cells, 'quoted_user'))
    end as quoted,
    cell(cells, 'to_post_uri') as replied_id,
    owner_of(replied_id) as replied,
    concat_ws(',', uri, events.written_time, writer.handle, body) as content
from events;
