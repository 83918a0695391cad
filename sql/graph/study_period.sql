-- The stretch of time that every answer is about: from `since` to `until`,
-- which by default leave out only strays.
-- One row, once there are events.
--   first_event: The time of its first event that counts.
--   last_event: The time of its last.
--   intervals: How many intervals it spans, empty ones too.
--   events: How many events count, self-loops included.
-- Example: from study_period
create or replace view study_period as
select
    min(first_event) as first_event,
    max(last_event) as last_event,
    max(interval_id) - min(interval_id) + 1 as intervals,
    sum(events)::bigint as events
from internal.event_counts
having count(*) > 0;
