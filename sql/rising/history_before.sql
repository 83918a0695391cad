-- When the graph's events before `until` begin and end, and their usual window:
-- the longest round length that fits twelve times between the two. It is never
-- finer than the times are, which only a handful of distinct times can make it.
-- A tenth more than their step allows for a short day or month.
-- One row; nulls if there is no event.
create or replace macro internal.history_before(until) as table
with times as not materialized (
    select time from internal.graph_events where time < until
),

span as materialized (
    select
        min(time) as first_event,
        max(time) as last_event,
        approx_count_distinct(time) < 50 as has_few_times
    from times
),

steps as (
    select epoch(time) - epoch(lag(time) over (order by time)) as step
    from (select distinct time from times, (from span where has_few_times))
)

select
    first_event,
    last_event,
    internal.round_windows(greatest(
        (epoch(last_event) - epoch(first_event)) / 12, 1.1 * shortest
    ))[-1] as usual_window
from span, (select min(step) as shortest from steps);
