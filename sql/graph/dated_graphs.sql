-- `internal.graphs`, with when each interval starts.
-- One row per interval.
create or replace view internal.dated_graphs as
select
    interval_id,
    first_id,
    internal.start_of(interval_id, grid) as interval_start,
    timezone(grid['zone'], interval_start) as local_start
from internal.graphs, internal.grid;
