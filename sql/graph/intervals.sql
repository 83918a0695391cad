-- The intervals from the first event to the last, empty ones too.
-- One row per interval.
-- Example: from intervals order by interval_id desc limit 5
create or replace view intervals as
with span as (
    select min(interval_id) as first, max(interval_id) as last
    from internal.event_counts
)

select
    id::integer as interval_id,
    internal.start_of(id, grid) as interval_start,
    internal.start_of(id + 1, grid) as interval_end,
    timezone(grid['zone'], interval_start) as local_start
from span, range(first, last + 1) as ids (id), internal.grid;
