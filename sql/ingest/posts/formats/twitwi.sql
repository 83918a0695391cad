-- The CSV of twitwi, gazouilloire and minet. It pastes a quoted tweet into the
-- text, between « and », and lists a retweet's mentions only as far as the cut
-- text went, so the post's own text says who is mentioned.
-- One row per row.
create or replace temp view format_posts with (defer_binding) as
with own_words as (
    select
        *,
        cell(cells, 'text') as pasted_text,
        case when contains(pasted_text, '«') then regexp_replace(
            pasted_text, '(?s)« \w+: .* — (https://\S+/status/\d+\S*) »', '\1'
        ) else pasted_text end as text,
        string_split(lower(cell(cells, 'mentioned_names')), '|') as names,
        string_split(cell(cells, 'mentioned_ids'), '|') as ids
    from timed_rows
)

select
    input_line as line,
    embedded_remark(cells) as remark,
    if(remark is null, null, 'notice') as action,
    coalesce(
        author_fault(cell(cells, 'user_screen_name')),
        account_cells_fault(cells, 'user_id', 'user_screen_name'),
        account_cells_fault(cells, 'to_userid', 'to_username'),
        account_cells_fault(cells, 'retweeted_user_id', 'retweeted_user'),
        account_cells_fault(cells, 'quoted_user_id', 'quoted_user')
    ) as fault,
    id_cell(cells, 'id') as tweet_id,
    written_time,
    time,
    account_cells(cells, 'user_id', 'user_screen_name') as author,
    try_cast(cell(cells, 'user_followers') as bigint) as followers,
    try_cast(cell(cells, 'user_friends') as bigint) as following,
    profile_of(
        cell(cells, 'user_name'),
        cell(cells, 'user_created_at'),
        cell(cells, 'user_location'),
        cell(cells, 'user_verified')
    ) as profile,
    table_counts(cells) as counts,
    text,
    [
        twitter_account(
            ids[list_position(names, lower(named.handle))], named.handle
        )
        for named in mentions_in(text)
    ] as mentions,
    id_cell(cells, 'retweeted_id') as retweeted_id,
    account_cells(cells, 'retweeted_user_id', 'retweeted_user') as retweeted,
    coalesce(
        epoch_time(cell_number(cell(cells, 'retweeted_timestamp_utc'))),
        time_in_id(retweeted_id)
    ) as retweeted_time,
    id_cell(cells, 'quoted_id') as quoted_id,
    account_cells(cells, 'quoted_user_id', 'quoted_user') as quoted,
    id_cell(cells, 'to_tweetid') as replied_id,
    account_cells(cells, 'to_userid', 'to_username') as replied,
    concat_ws(
        ',', cell(cells, 'id'), written_time, cell(cells, 'user_screen_name'),
        pasted_text
    ) as content
from own_words;
