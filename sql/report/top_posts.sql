-- The post behind each node of a top list: first for now and the peak, then for
-- the report's measure, and then for the highest ranks. It is null if none is
-- known.
with wanted as (
    select interval_id, node_id
    from internal.top_lists
    where $any_measure and $listed and rank <= $depth and events > 0
    group by interval_id, node_id
    order by
        interval_id not in ($now_id, $peak_id),
        not bool_or(measure = $measure),
        min(rank),
        interval_id desc,
        node_id
    limit $most_posts
),

spans as materialized (
    select
        interval_id,
        node_id,
        internal.start_of(first_id, grid) as span_from,
        internal.start_of(interval_id + 1, grid) as span_to
    from wanted
    join internal.graphs using (interval_id)
    cross join internal.grid
)

select interval_id, node, side, post_author, post_senders, post
from spans
left join internal.posts_behind('spans') using (node_id, span_from, span_to)
join nodes using (node_id)
order by post, node, interval_id;
