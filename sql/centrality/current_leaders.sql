-- The top lists of `current_interval`, with how firm each place is. `run` and
-- `db.top` work that out, for the measure that they show.
-- One row per measure and rank.
--   events: How many events the node received in this graph.
--   rank_change: Places gained since the interval before.
--   rank_low: The best place in 90% of resamples of the graph's sources.
--   rank_high: The worst.
--   first_share: The part of the resamples in which the node alone is first.
--     From 0.9 on, its lead is clear.
-- Example: from current_leaders where measure = (select measure from headline)
create or replace view current_leaders as
select
    measure, interval_id, interval_start, local_start, rank, place, node, side,
    label, score, rank_change, events, senders, rank_low, rank_high, first_share
from main.top_nodes
semi join main.current_interval using (interval_id)
left join internal.place_ranges using (measure, interval_id, rank)
order by measure, rank;
