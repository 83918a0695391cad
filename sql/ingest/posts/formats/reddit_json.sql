-- Reddit's comments and submissions, as the API lists them and as Pushshift and
-- Arctic Shift dump them. A crosspost is a retweet.
-- One row per record.
create or replace temp view reddit_things with (defer_binding) as
with parsed as (
    select
        *,
        fields(json, {
            id: 'varchar',
            author: 'varchar',
            created_utc: 'varchar',
            edited: 'varchar',
            score: 'bigint',
            num_crossposts: 'bigint',
            title: 'varchar',
            selftext: 'varchar',
            body: 'varchar',
            parent_id: 'varchar',
            link_id: 'varchar',
            link_author: 'varchar',
            crosspost_parent: 'varchar',
            crosspost_parent_list: [
                {author: 'varchar', created_utc: 'varchar'}
            ],
            children: 'json'
        }) as thing
    from json_rows
)

select
    line,
    json,
    unread,
    -- What a thread has in place of the comments that it leaves out.
    thing.children is not null and thing.author is null as is_stub,
    thing.title is not null and thing.body is null as is_submission,
    thing.id,
    -- PRAW has no author for a deleted account.
    coalesce(thing.author, if(thing.created_utc is null, null, '[deleted]'))
        as name,
    thing.created_utc as written_time,
    json_time(written_time) as time,
    seconds_between(time, json_time(thing.edited)) as edit,
    -- A crosspost has votes of its own.
    case when thing.crosspost_parent is null
        then counts_of(thing.score, thing.num_crossposts, null, null)
    end as counts,
    thing.title,
    coalesce(thing.body, thing.selftext) as body,
    thing.parent_id,
    thing.link_id as thread_id,
    thing.link_author as thread_author,
    thing.crosspost_parent as retweeted_id,
    reddit_account(thing.crosspost_parent_list[1].author) as retweeted,
    json_time(thing.crosspost_parent_list[1].created_utc) as retweeted_time
from parsed;

create or replace temp view json_posts as from reddit_posts(reddit_things);
