-- What each new load has added.
-- One row per load: new posts, posts that replace a stored copy, and events.
with events as (
    select copy, count(*) as events
    from chosen_ends
    anti join known_posts using (copy)
    where role <> 'author'
    group by copy
    union all
    select copy, sum(gain)
    from edge_changes
    join known_posts using (tweet_id)
    group by copy
)

select
    load_id,
    count(*) filter (former_detail is null),
    count(*) filter (detail > former_detail),
    coalesce(sum(events), 0)
from chosen_posts
left join events using (copy)
where load_id is not null and copy is not null
group by load_id;
