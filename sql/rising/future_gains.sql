-- The truth: the events received from a cutoff until `future_end`. `frames`
-- names a relation of (frame_id, cutoff, future_end).
-- One row per frame and node that received any.
create or replace macro internal.future_gains(frames) as table
select frame_id, target_id as node_id, count(*)::integer as gain
from internal.graph_events
-- "is true" gets a plain loop over the few frames, not a join that sorts.
join query_table(frames) on (time >= cutoff and time < future_end) is true
group by frame_id, target_id;
