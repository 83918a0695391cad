-- The shape that every format maps to. A format's file defines the temporary
-- view `format_posts` with those of these columns that it has.
-- One row per post, or per input row that holds none.
create or replace temp view post_shape as
select
    null::bigint as line,
    -- False for the second and later posts from one input row.
    null::boolean as opens_record,
    -- The input row, kept if it is rejected, and a reason to reject it.
    null::varchar as content,
    null::varchar as fault,
    -- 'like' or 'follow' (of `subject`), 'unfollow' (its id is the follow's and
    -- "/deleted"), 'name' (only the author's handle is told) or
    -- 'notice' (nothing to store); null for a post.
    null::varchar as action,
    -- What the summary says of this row, after the number of such rows.
    null::varchar as remark,
    -- Every version of an edited post has the id of the first, and an `edit`
    -- above that of the versions before it.
    null::varchar as tweet_id,
    null::bigint as edit,
    -- Without an id: a value that is equal in copies of a post in this input.
    -- Beside another id: the number by which replies name it, or its original.
    null::varchar as row_key,
    null::varchar as written_time,
    null::timestamptz as time,
    account(null, null) as author,
    null::bigint as followers,
    null::bigint as following,
    profile_of(null) as profile,
    -- For a retweet, those of the original.
    counts_of(null, null, null, null) as counts,
    null::varchar as text,
    -- As the platform lists them; when null, they are found in the text.
    [account(null, null)] as mentions,
    null::varchar[] as hashtags,
    null::varchar as retweeted_id,
    account(null, null) as retweeted,
    null::timestamptz as retweeted_time,
    null::bigint as retweeted_followers,
    profile_of(null) as retweeted_profile,
    null::varchar as quoted_id,
    account(null, null) as quoted,
    null::varchar as replied_id,
    account(null, null) as replied,
    -- False where a reply need not start with the name of its addressee.
    null::boolean as opens_with_addressee,
    account(null, null) as subject,
    -- Other pairs of an id and a handle that the row gives away.
    [account(null, null)] as also_seen
where false;
