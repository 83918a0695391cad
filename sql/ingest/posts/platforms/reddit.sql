-- What Reddit's formats share. A post goes by its full name: t1_ and a
-- comment's id, or t3_ and a submission's.

-- An account is never renamed, so its name is its id.
create or replace temp macro reddit_account(name) as
case when lower(name) not in ('[deleted]', '[removed]', '[unavailable]')
    then account('reddit:' || lower(name), name)
end;

create or replace temp macro full_name(id, is_submission) as
case when regexp_matches(id, '^t\d_') then id
    else if(is_submission, 't3_', 't1_') || id
end;

-- u/ada or /u/ada, outside links. Markdown may escape an underscore.
create or replace temp macro reddit_mentions(text) as
case when contains(text, 'u/') then [
    reddit_account(name) for name in regexp_extract_all(
        without_links(replace(text, '\_', '_')),
        '(?:^|[^\pL\pN_/])/?u/([\w-]+)',
        1
    )
] else [] end;

-- One row per post, or per input row that holds none.
create or replace temp macro reddit_posts(things) as table
with placed as (
    select
        *,
        full_name(thread_id, true) as thread,
        -- Some of Pushshift's answers count the parent's id in base ten.
        case when regexp_full_match(parent_id, '\d{9,18}')
            then lower(to_base(parent_id::bigint, 36))
            else parent_id
        end as parent
    from query_table(things)
)

select
    * exclude (name, title, body),
    case when name is not null and reddit_account(name) is null
        then 'by a deleted account'
    end as remark,
    if(remark is not null or is_stub, 'notice', null) as action,
    full_name(id, is_submission) as tweet_id,
    reddit_account(name) as author,
    unescaped(concat_ws(chr(10), title, nullif(
        regexp_replace(body, '^\[(deleted|removed)\]$', ''), ''
    ))) as text,
    reddit_mentions(text) as mentions,
    []::varchar[] as hashtags,
    if(is_submission, null, full_name(parent, 't3_' || parent = thread))
        as replied_id,
    reddit_account(if(replied_id = thread, thread_author, null)) as replied,
    false as opens_with_addressee
from placed;
