-- The top lists of the arrays $shortlists, whose measures are places in
-- $measures.
with contenders as (
    select $measures[measure_number] as measure, interval_id, node_id, score
    from query_table($shortlists)
)

from internal.ranked('contenders')
where rank <= $depth
order by measure, interval_id, rank;
