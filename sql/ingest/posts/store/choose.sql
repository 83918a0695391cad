-- The fullest copy of each post that may change; null if the post goes, or
-- gives way to a twin, which outdoes all its copies.
-- One row per post.
--   former_detail: That of the fullest copy until now; null for a new post.
--   load_id: The first of the new loads that has the post.
create or replace temp table chosen_posts as
select
    tweet_id,
    -- Of equal copies a new one, since a stored one may have been deleted.
    arg_max(pending_posts.rowid, detail::hugeint * 2 + (state = 'new')::integer)
        filter (state <> 'leaves' and has_twin is not true) as copy,
    max(if(has_twin, 9223372036854775807, detail))
        filter (state <> 'leaves') as detail,
    max(detail) filter (state <> 'new' and had_twin is not true)
        as former_detail,
    min(load_id) filter (state = 'new') as load_id,
    bool_or(
        state = 'new'
        and load_id in (select load_id from leaving_loads where is_back)
    ) as is_back
from pending_posts
left join twinned_posts using (tweet_id)
group by tweet_id;
