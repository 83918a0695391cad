-- The first $depth of the arrays $shortlist, as the period's list of $measure.
with contenders as materialized (
    select $measure as measure, * from query_table($shortlist)
)

select * exclude (interval_id) from internal.listed('contenders', $depth);
