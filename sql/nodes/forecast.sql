-- The stored forecast for the nodes in $asked. One that is not on the list has
-- a row without a rank.
with upcoming as materialized (
    from forecasts where is_upcoming and model = $model and measure = $measure
)

select line, lists.*, upcoming.* exclude (
    model, measure, interval_id, interval_start, local_start, node, side, label,
    is_upcoming, sees_future, score
)
from query_table($asked) as asked
cross join (select distinct model, measure, interval_start from upcoming)
    as lists
left join upcoming
    on upcoming.node = asked.node
    and upcoming.side is not distinct from asked.side;
