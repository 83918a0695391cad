-- The best $count pairs of $model for the interval after the newest.
select model, interval_start, rank, source, target, score, edge_class
from predicted_links
where model = $model
    and interval_id = (select max(interval_id) + 1 from internal.event_counts)
    and rank <= $count
order by rank;
