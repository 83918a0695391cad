-- The post behind each burst of $kinds in $listed.
with spans as (
    select line, node_id, burst_start as span_from, burst_end as span_to
    from query_table($listed)
),

counted as not materialized (
    from internal.study_edges where internal.is_among(kind, $kinds::varchar)
)

select line, post_id, post_author, post_senders, post
from spans
join internal.posts_behind('spans', 'counted')
    using (node_id, span_from, span_to);
