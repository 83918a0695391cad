-- Every graph, oldest first, with the number of events that it is made from.
select
    interval_id,
    first_id,
    sum(event_counts.events) over (order by interval_id range between
        coalesce(interval_id - first_id, 0) preceding and current row
    )::bigint as events
from internal.graphs
full join internal.event_counts using (interval_id)
qualify first_id is not null
order by interval_id;
