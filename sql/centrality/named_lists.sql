-- The first `depth` rows of each of `ranked_lists`, a relation like
-- `internal.top_lists`, with names and changes of place.
-- One row per measure, interval and rank.
create or replace macro internal.named_lists(ranked_lists, depth) as table
with lists as materialized (
    from query_table(ranked_lists) where place <= depth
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
    timezone(grid['zone'], interval_start) as local_start,
    lists.node_id
from lists
left join internal.sampling_errors using (measure, interval_id, node_id)
anti join incomparable using (measure, interval_id)
left join lists as earlier
    on earlier.measure = lists.measure
    and earlier.interval_id = lists.interval_id - 1
    and earlier.node_id = lists.node_id
join main.nodes on nodes.node_id = lists.node_id
cross join internal.grid
where lists.rank <= depth;
