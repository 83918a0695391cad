-- The place by $measure of the nodes in $asked, at any depth, in every graph.
-- As on a top list, only a positive score has a place.
with scores as not materialized (
    from internal.live_scores where measure = $measure
),

own as materialized (
    select line, interval_id, score
    from scores
    join query_table($asked) using (node_id)
),

placed as (
    select
        line,
        interval_id,
        1 + count(*) filter (own.score < internal.lowest_tie(rivals.score))
            as place
    from scores as rivals
    join (from own where score > 0) as own using (interval_id)
    where rivals.score >= own.score
    group by all
)

select
    line,
    $measure as measure,
    interval_id,
    internal.start_of(interval_id, grid) as interval_start,
    place,
    nodes,
    score,
    interval_id = (select interval_id from current_interval) as is_now
from (select line from query_table($asked))
cross join internal.graph_stats
left join own using (line, interval_id)
left join placed using (line, interval_id)
cross join internal.grid
order by line, interval_id;
