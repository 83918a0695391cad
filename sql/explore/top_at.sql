-- The top list of the interval that holds a time; with no time, the current
-- one.
-- One row per rank, with the columns of `top_nodes`.
-- Example: from top_at(by_measure := 'in_degree')
create or replace macro top_at(
    at_time := null, by_measure := null
) as table
from main.top_nodes
where {interval_id: interval_id, measure: measure}
    = (from internal.asked_scores(at_time, by_measure))
order by rank;
