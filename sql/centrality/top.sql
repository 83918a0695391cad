-- One interval's $lists, with the ranges of places in the list $ranges. Only
-- $scores of some nodes have an overall_place.
with ranges as (
    select unnest($ranges::struct(
        rank integer, rank_low integer, rank_high integer, first_share double,
        measure varchar
    )[], recursive := true)
),

overall as (
    select measure, interval_id, node_id, overall_place
    from (
        from query_table($scores)
        union all by name
        select null::bigint as overall_place
    )
    where overall_place is not null
)

select
    measure, interval_start, rank, node, side, label,
    score, standard_error, rank_change,
    place, events, senders, rank_low, rank_high, overall_place
from internal.named_lists($lists, $depth)
left join ranges using (measure, rank)
left join overall using (measure, interval_id, node_id)
where measure in $measures and interval_id = $interval_id
order by list_position($measures, measure), rank;
