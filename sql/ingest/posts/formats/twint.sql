-- twint's CSV. `reply_to` is a Python list. Since late 2020 it starts with the
-- addressee; before, it started with the author, in every tweet, and a retweet
-- was its original's row with the retweeter in `user_rt`.
-- One row per row.
create or replace temp macro python_values(list, keys) as
regexp_extract_all(list, '[{ ][''"](?:' || keys || ')[''"]: ?[''"]?(\w+)', 1);

create or replace temp view format_posts with (defer_binding) as
with listed as (
    select
        *,
        id_cell(cells, 'id') as id,
        unescaped(cell(cells, 'tweet')) as body,
        account_cells(cells, 'user_id', 'username') as writer,
        profile_of(cell(cells, 'name')) as facts,
        cell(cells, 'reply_to') as reply_to,
        python_values(reply_to, 'id|user_id') as ids,
        python_values(reply_to, 'screen_name|username') as names,
        contains(reply_to, 'user_id') is true as is_old,
        if(is_old and len(names) > 1, 2, 1) as place,
        id <> id_cell(cells, 'conversation_id') as is_in_thread,
        regexp_full_match(cell(cells, 'created_at'), '\d{13}') as is_exact,
        retweeted_handle(body) is null
        and regexp_full_match(cell(cells, 'user_rt'), '\w+') is true
            as is_original
    from timed_rows
)

select
    input_line as line,
    if(is_original, id_cell(cells, 'retweet_id'), id) as tweet_id,
    if(is_original, cell(cells, 'retweet_date'), listed.written_time)
        as written_time,
    case
        when is_original then coalesce(
            time_in_id(id_cell(cells, 'retweet_id')),
            listed.time + (
                try_cast(cell(cells, 'retweet_date') as timestamp)
                - try_cast(listed.written_time as timestamp)
            )
        )
        when is_exact
            then epoch_time(cell_number(cell(cells, 'created_at')))
        else listed.time
    end as time,
    coalesce(author_fault(writer.handle), if(is_exact, null, time_fault))
        as fault,
    if(is_original, account_cells(cells, 'user_rt_id', 'user_rt'), writer)
        as author,
    if(is_original, null, facts) as profile,
    if(is_original, facts, null) as retweeted_profile,
    table_counts(cells) as counts,
    if(is_original, retweet_text(writer.handle, body), body) as text,
    if(is_original, id, id_cell(cells, 'retweet_id')) as retweeted_id,
    time_in_id(retweeted_id) as retweeted_time,
    if(is_original, writer, null) as retweeted,
    id_in_link(cell(cells, 'quote_url')) as quoted_id,
    account(null, handle_in_link(cell(cells, 'quote_url'))) as quoted,
    case
        when is_old and is_in_thread is not true then null
        when len(names) > 0 then twitter_account(ids[place], names[place])
        when is_in_thread
            then account(null, regexp_extract(body, '^@(\w+)', 1))
    end as replied,
    concat_ws(',', id, listed.written_time, writer.handle, body) as content
from listed;
