-- Settles what a JSON format's `json_posts` makes of records without a post.
-- One row per post, or per record that holds none.
create or replace temp view format_posts with (defer_binding) as
with judged as (
    select
        *,
        coalesce(action, tweet_id, written_time) is null
        and not is_named(author) as is_empty
    from (
        select null::varchar as action, null::varchar as fault
        where false
        union all by name
        select * from json_posts
    )
)

select
    * exclude (json, unread, is_empty) replace (
        case when is_empty then if(is_notice(json), 'notice', null)
            else action
        end as action,
        case
            when unread is not null then unread
            when is_empty then no_post_fault(json)
            else fault
        end as fault
    ),
    json as content
from judged;
