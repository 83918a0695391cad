-- The CSV of twarc-csv. Lists are JSON, a line break is written \n, and a
-- retweet holds its original's text and entities. A mention is "@name", or the
-- API's object when entities were left unprocessed.
-- One row per row.
create or replace temp view format_posts with (defer_binding) as
with decoded as (
    select
        *,
        cell(cells, 'note_tweet.text') as note,
        whole_text(cell(cells, 'text'), note).replace('\n', chr(10)).unescaped()
            as body,
        try_cast(cell(cells, 'entities.mentions') as json[]) as listed,
        try_cast(cell(cells, 'note_tweet.entities.mentions') as json[])
            as noted,
        case
            when note is null then listed
            when noted is not null then list_concat(listed, noted)
        end as mentioned,
        try_cast(cell(cells, 'edit_history_tweet_ids') as varchar[]) as history
    from timed_rows
)

select
    input_line as line,
    coalesce(
        author_fault(cell(cells, 'author.username')),
        account_cells_fault(cells, 'author_id', 'author.username'),
        account_cells_fault(cells, 'retweeted_user_id', 'retweeted_username'),
        account_cells_fault(cells, 'quoted_user_id', 'quoted_username'),
        account_cells_fault(
            cells, 'in_reply_to_user_id', 'in_reply_to_username'
        )
    ) as fault,
    first_version(id_cell(cells, 'id'), history) as tweet_id,
    edit_number(id_cell(cells, 'id'), history) as edit,
    written_time,
    time,
    account_cells(cells, 'author_id', 'author.username') as author,
    try_cast(cell(cells, 'author.public_metrics.followers_count') as bigint)
        as followers,
    try_cast(cell(cells, 'author.public_metrics.following_count') as bigint)
        as following,
    profile_of(
        cell(cells, 'author.name'),
        cell(cells, 'author.created_at'),
        cell(cells, 'author.location'),
        cell(cells, 'author.verified')
    ) as profile,
    table_counts(cells) as counts,
    case when retweeted_handle(body) is null
        then retweet_text(cell(cells, 'retweeted_username'), body)
        else body
    end as text,
    [
        twitter_account(
            named ->> 'id', coalesce(named ->> 'username', named ->> '$')
        )
        for named in mentioned
    ] as mentions,
    id_cell(cells, 'referenced_tweets.retweeted.id') as retweeted_id,
    account_cells(cells, 'retweeted_user_id', 'retweeted_username')
        as retweeted,
    time_in_id(retweeted_id) as retweeted_time,
    id_cell(cells, 'referenced_tweets.quoted.id') as quoted_id,
    account_cells(cells, 'quoted_user_id', 'quoted_username') as quoted,
    id_cell(cells, 'referenced_tweets.replied_to.id') as replied_id,
    account_cells(cells, 'in_reply_to_user_id', 'in_reply_to_username')
        as replied,
    concat_ws(
        ',', cell(cells, 'id'), written_time, cell(cells, 'author_id'),
        cell(cells, 'author.username'), body
    ) as content
from decoded;
