-- Any table with an author, a time and a text, and perhaps ids and references.
-- The variable `post_columns` tells which column has which role.
-- One row per row.

-- An id that is no number serves as a handle.
create or replace temp macro table_account(id, handle) as
case
    when starts_with(id, 'did:') then bluesky_account(id, handle)
    when regexp_full_match(id, '\d+') then twitter_account(id, handle)
    else account(null, coalesce(handle, id))
end;

create or replace temp view format_posts with (defer_binding) as
with declared as (
    select
        input_line as line,
        optional_cell(cells, 'id') as id,
        written_time,
        time,
        time_fault,
        embedded_remark(cells) as remark,
        clean_name(role_cell(cells, 'author')) as handle,
        optional_cell(cells, 'author_id') as author_id,
        -- Some tools fill the column of full texts for long posts only.
        coalesce(
            role_cell(cells, 'text'),
            if(column_for('text') like '%full%', cell(cells, 'text'), null)
        ) as body,
        role_cell(cells, 'followers') as followers,
        role_cell(cells, 'following') as following,
        table_counts(cells) as counts,
        profile_of(
            coalesce(
                cell(cells, 'author_fullname'), cell(cells, 'user_display_name')
            ),
            coalesce(
                cell(cells, 'user_created_at'),
                cell(cells, 'account_created_at')
            ),
            cell(cells, 'user_location'),
            cell(cells, 'user_verified')
        ) as profile,
        optional_cell(cells, 'retweeted_id') as retweeted_id,
        optional_cell(cells, 'retweeted') as retweeted_handle,
        optional_cell(cells, 'retweeted_author_id') as retweeted_author_id,
        optional_cell(cells, 'quoted_id') as quoted_id,
        optional_cell(cells, 'quoted') as quoted_handle,
        optional_cell(cells, 'quoted_author_id') as quoted_author_id,
        optional_cell(cells, 'replied_id') as replied_id,
        optional_cell(cells, 'replied') as replied_handle,
        optional_cell(cells, 'replied_author_id') as replied_author_id
    from timed_rows
)

select
    line,
    concat_ws(',', id, written_time, coalesce(handle, author_id), body)
        as content,
    remark,
    if(remark is null, null, 'notice') as action,
    coalesce(
        author_fault(handle),
        time_fault,
        account_fault(column_for('author_id'), author_id, handle),
        account_fault(
            column_for('retweeted_author_id'),
            retweeted_author_id,
            retweeted_handle
        ),
        account_fault(
            column_for('quoted_author_id'), quoted_author_id, quoted_handle
        ),
        account_fault(
            column_for('replied_author_id'), replied_author_id, replied_handle
        )
    ) as fault,
    -- A short value under a heading such as "id" may be a row number, which
    -- the next file would use again for other posts.
    case
        when length(id) >= 10 or is_rounded(id)
            or column_for('id') in ('tweet_id', 'status_id', 'id_str')
            or column_for('retweeted_id') <> ''
            or column_for('replied_id') <> ''
            then id
    end as tweet_id,
    id as row_key,
    written_time,
    time,
    table_account(author_id, handle) as author,
    try_cast(followers as bigint) as followers,
    try_cast(following as bigint) as following,
    profile,
    counts,
    unescaped(body) as text,
    -- Where the author's handle is a domain, as on Bluesky, so are the others.
    case when contains(handle, '.')
        and regexp_full_match(handle, '@?' || domain_pattern())
        then mentions_in(text, dotted := domain_pattern())
    end as mentions,
    retweeted_id,
    table_account(retweeted_author_id, retweeted_handle) as retweeted,
    time_in_id(retweeted_id) as retweeted_time,
    quoted_id,
    table_account(quoted_author_id, quoted_handle) as quoted,
    replied_id,
    table_account(replied_author_id, replied_handle) as replied,
    replied_id is null
    or regexp_matches(column_for('replied_id'), 'status|tweet')
    or is_tweet_id(replied_id) as opens_with_addressee
from declared;
