-- Every measure's top lists, with times on the database's own clock.
select
    measure,
    interval_id,
    interval_start::timestamp as interval_start,
    rank,
    node,
    side,
    label,
    score,
    rank_change,
    place,
    events,
    senders
from top_nodes
where interval_id between $listed_id and $last_id and rank <= $depth
order by measure, interval_id, rank;
