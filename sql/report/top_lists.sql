-- Top lists. `tied` is how many nodes of the first 100 have that place.
with ties as (
    select measure, interval_id, place, count(*) as tied
    from internal.top_lists
    where $any_measure and $listed
    group by all
)

select
    measure, interval_id, local_start, rank, place, tied, node, side, label,
    score, rank_change, events, senders
from top_nodes
join ties using (measure, interval_id, place)
where rank <= $depth
order by measure, interval_id, rank;
