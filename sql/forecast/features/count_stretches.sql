-- The events of each stretch, as in `internal.stretch_of`, that the lists of
-- $targets look back on.
with span as materialized (
    select
        internal.moment_in(first_id - 24, grid, $passed) as span_from,
        internal.moment_in(last_id, grid, $passed) as span_to
    from internal.grid, (
        select min(interval_id) as first_id, max(interval_id) as last_id
        from query_table($targets)
    )
)

select
    internal.stretch_of(time, grid, $passed) as interval_id,
    count(*) as events
from internal.events_in('span'), internal.grid
group by all;
