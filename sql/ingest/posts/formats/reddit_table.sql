-- A table of Reddit's comments, its submissions, or both.
-- One row per row.
create or replace temp view reddit_things with (defer_binding) as
select
    input_line as line,
    false as is_stub,
    optional_cell(cells, 'id') as id,
    optional_cell(cells, 'replied_id') as parent_id,
    coalesce(
        cell(cells, 'link_id'),
        cell(cells, 'submission_id'),
        cell(cells, 'thread_id'),
        cell(cells, 'post_id')
    ) as thread_id,
    coalesce(cell(cells, 'title'), cell(cells, 'subject')) as heading,
    parent_id is null and coalesce(
        full_name(id, true) = full_name(thread_id, true), heading is not null
    ) as is_submission,
    -- PRAW has no author for a deleted account.
    regexp_replace(
        coalesce(nullif(role_cell(cells, 'author'), 'None'), '[deleted]'),
        '^/?u/',
        ''
    ) as name,
    coalesce(author_fault(name), time_fault) as fault,
    written_time,
    time,
    if(is_submission, heading, null) as title,
    coalesce(nullif(role_cell(cells, 'text'), title), cell(cells, 'selftext'))
        as body,
    cell(cells, 'link_author') as thread_author,
    cell(cells, 'crosspost_parent') as retweeted_id,
    case when retweeted_id is null then counts_of(
        try_cast(cell(cells, 'score') as bigint),
        count_cell(cells, 'crosspost'),
        null,
        null
    ) end as counts,
    concat_ws(',', id, written_time, name, body) as content
from timed_rows;

create or replace temp view format_posts as from reddit_posts(reddit_things);
