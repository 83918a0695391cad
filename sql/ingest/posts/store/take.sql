-- Moves the readable rows of `staged_posts` to `pending_posts`. They belong to
-- the loads from $load_id on, each of which has the lines before its $stops.
insert into pending_posts by name
with places as (
    select
        $load_id + nth - 1 as load_id,
        unnest(range(coalesce(($stops::bigint[])[nth - 1], 1), stop)) as line
    from unnest($stops::bigint[]) with ordinality as given (stop, nth)
)

select
    coalesce(load_id, $load_id) as load_id,
    staged_posts.* exclude (line, opens_record, problem, content, remark),
    'new' as state
from staged_posts
left join places using (line)
where problem is null;
