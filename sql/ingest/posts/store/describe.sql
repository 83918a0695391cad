-- The events of each pending input, and its first and last time.
-- One row per load.
with posts as (
    select
        load_id,
        min(time) as time,
        arg_max(
            len(parents) + case when len(links) < 2 then len(links) else
                list_unique([
                    hash(
                        link.role,
                        coalesce(link.account.id, lower(link.account.handle))
                    )
                    for link in links
                ])
            end,
            detail
        ) as events
    from pending_posts
    group by load_id, hash(tweet_id)
)

select load_id, sum(events), epoch_us(min(time)), epoch_us(max(time))
from posts
group by load_id;
