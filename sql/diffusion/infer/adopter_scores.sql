-- The positive $scores of a $measure on the inferred $pairs, as cached rows.
select
    $measures as measures,
    $arguments as arguments,
    $measure as measure,
    as_of,
    adopter,
    score
from query_table($scores)
join internal.adopter_keys using (node_id)
join (select distinct interval_id, as_of from query_table($pairs))
    using (interval_id)
where score > 0;
