-- One interval's top lists, with the ranges of places in the table $ranges.
select
    measure, interval_start, rank, node, side, label,
    score, standard_error, rank_change,
    place, events, senders, rank_low, rank_high
from top_nodes
left join (
    select measure, rank, rank_low, rank_high from query_table($ranges)
) using (measure, rank)
where measure in $measures and interval_id = $interval_id
order by list_position($measures, measure), rank;
