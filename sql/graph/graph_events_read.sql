-- Every graph, oldest first, with the number of events that it is made from.
select
    interval_id,
    first_id,
    sum(events) over (order by interval_id range between
        interval_id - first_id preceding and current row
    )::bigint as events
from internal.graphs
order by interval_id;
