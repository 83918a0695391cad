-- The top lists of the arrays $shortlists, whose measures are places in
-- $measures.
with contenders as materialized (
    select $measures[measure_number] as measure, * exclude (measure_number)
    from query_table($shortlists)
)

from internal.listed('contenders', $depth);
