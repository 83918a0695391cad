-- The graph of $interval_id, or with null every graph, and when each one runs.
select
    interval_id,
    internal.start_of(interval_id, grid) as interval_start,
    internal.start_of(interval_id + 1, grid) as interval_end,
    first_id
from internal.graphs, internal.grid
where coalesce(interval_id = $interval_id::integer, true);
