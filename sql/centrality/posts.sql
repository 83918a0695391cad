-- The post behind each row in $listed, which come from $lists, in the graph of
-- $interval_id.
with graph as materialized (
    select
        internal.start_of(first_id, grid) as span_from,
        internal.start_of(interval_id + 1, grid) as span_to
    from internal.graphs, internal.grid
    where interval_id = $interval_id
),

spans as (
    select line, node_id, span_from, span_to
    from query_table($listed)
    join query_table($lists) using (measure, rank)
    cross join graph
    where interval_id = $interval_id
),

counted as not materialized (from internal.links_in('graph'))

select line, post_id, post_author, post_senders, post
from spans
join internal.posts_behind('spans', 'counted') using (node_id);
