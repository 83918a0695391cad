-- The edges of the graphs in a relation of (interval_id, first_id): one per
-- ordered pair, weighing 1 unless --weighted. Under --undirected every edge has
-- its reverse. A caller that knows better can spare the sums with
-- `may_weigh := false`. The graphs' `_start` columns are kept, so that a filter
-- on them acts before the grouping.
-- One row per interval, source and target.
create or replace macro internal.pairs_of(graphs, may_weigh := true) as table
with members as (
    select
        columns('^interval_id$|_start$'),
        unnest(range(first_id, interval_id + 1))::integer as id
    from query_table(graphs)
),

span as materialized (
    select
        internal.start_of(min(first_id), any_value(grid)) as span_from,
        internal.start_of(max(interval_id) + 1, any_value(grid)) as span_to,
        any_value(grid) as grid
    from (select interval_id, first_id from query_table(graphs)), internal.grid
    having count(*) > 0
)

select
    members.* exclude (id),
    source_id,
    target_id,
    if(may_weigh and (select weighted from internal.config), sum(weight), 1)
        as weight,
    count(*)::integer as events
from internal.links_in('span')
cross join span
-- Were the key a column, DuckDB would group all events before this join.
join members on id = internal.interval_of(time, grid)
group by all;
