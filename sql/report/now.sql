-- Who leads now, and how firmly.
with ties as (
    select measure, interval_id, place, count(*) as tied
    from internal.top_lists
    where $any_measure and interval_id = $now_id
    group by all
)

select
    measure, interval_start, rank, place, tied, node, side, label, rank_change,
    events, senders, rank_low, rank_high, first_share
from current_leaders
join ties using (measure, interval_id, place)
where rank <= 5
order by measure, rank;
