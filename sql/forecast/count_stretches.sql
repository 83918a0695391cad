-- The events of each stretch, as in `internal.stretch_of`, that the lists of
-- $interval_ids look back on.
with span as materialized (
    select
        internal.moment_in(list_min($interval_ids) - 24, grid, $passed)
            as span_from,
        internal.moment_in(list_max($interval_ids), grid, $passed) as span_to
    from internal.grid
)

select
    internal.stretch_of(time, grid, $passed) as interval_id,
    count(*) as events
from internal.events_in('span'), internal.grid
group by all;
