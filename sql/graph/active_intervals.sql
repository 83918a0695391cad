-- The intervals that have events, with their ends.
-- One row per interval.
create or replace view internal.active_intervals as
select
    event_counts.*,
    internal.start_of(interval_id, grid) as interval_start,
    internal.start_of(interval_id + 1, grid) as interval_end
from internal.event_counts, internal.grid;
