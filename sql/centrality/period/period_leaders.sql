-- Who led the whole study period, taken as one graph, by in-degree. `run` works
-- it out.
-- One row per rank.
--   events: How many events the node received in the study period.
-- Example: from period_leaders
create or replace view period_leaders as
select measure, rank, place, node, side, label, score, events, senders
from internal.period_list
join main.nodes using (node_id)
order by rank;
