-- Each interval's top list: the top_k positive scores, ties broken by name,
-- wherever `compute` is up to date.
-- One row per measure, interval and rank.
--   rank_change: Places gained since the interval before, going by `place`;
--     null if the node had no place on that list.
--   events: How many events the node received in this graph.
-- Example: from top_nodes where measure = 'pagerank' and rank <= 3
create or replace view top_nodes as
with lists as materialized (
    from internal.top_lists where place <= (select top_k from internal.config)
),

-- Rank changes are known once the graph before is scored, or if there is none.
incomparable as (
    select measure, interval_id + 1 as interval_id
    from internal.graphs
    cross join (select distinct measure from lists)
    anti join internal.scored using (measure, interval_id)
)

select
    lists.measure,
    lists.interval_id,
    internal.start_of(lists.interval_id, grid) as interval_start,
    lists.rank,
    node,
    lists.score,
    earlier.place - lists.place as rank_change,
    side,
    label,
    standard_error is not null as sampled,
    standard_error,
    lists.place,
    lists.events,
    lists.senders,
    timezone(grid['zone'], interval_start) as local_start
from lists
left join internal.sampling_errors using (measure, interval_id, node_id)
anti join incomparable using (measure, interval_id)
left join lists as earlier
    on earlier.measure = lists.measure
    and earlier.interval_id = lists.interval_id - 1
    and earlier.node_id = lists.node_id
join main.nodes on nodes.node_id = lists.node_id
cross join internal.grid
where lists.rank <= (select top_k from internal.config)
order by lists.measure, lists.interval_id, lists.rank;
