-- Each interval's top list: the top_k positive scores, ties broken by name,
-- wherever `compute` is up to date.
-- One row per measure, interval and rank.
--   rank_change: Places gained since the interval before, going by `place`;
--     null if the node had no place on that list.
--   events: How many events the node received in this graph.
-- Example: from top_nodes where measure = 'pagerank' and rank <= 3
create or replace view top_nodes as
select * exclude (node_id)
from internal.named_lists(
    'internal.top_lists', (select top_k from internal.config)
)
order by measure, interval_id, rank;
