-- Who led the whole study period, taken as one graph, as `run` last worked out:
-- by its measure or, for a slow measure or over a million events, by in-degree.
-- One row per measure and rank.
--   events: How many events the node received in the study period.
-- Example: from period_leaders
create or replace view period_leaders as
select measure, rank, place, node, side, label, score, events, senders
from internal.period_lists
join main.nodes using (node_id)
order by measure, rank;
