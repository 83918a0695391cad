-- The truth: the events received from a cutoff until `future_end`. `cutoffs`
-- names a relation of (cutoff_id, cutoff, future_end).
-- One row per cutoff and node that received any.
create or replace macro internal.future_gains(cutoffs) as table
select cutoff_id, target_id as node_id, sum(weight) as gain
from internal.weighed_events
-- "is true" gets a plain loop over the few cutoffs, not a join that sorts.
join query_table(cutoffs) on (time >= cutoff and time < future_end) is true
group by cutoff_id, target_id;
