-- When the graph's events before `until` begin and end, and their usual window:
-- the longest round length that fits twelve times between the two. It is never
-- finer than the times are, which only a handful of distinct times can make it.
-- A tenth more than their step allows for a short day or month.
-- One row. If there is no such event, `last_event` is null.
create or replace macro internal.history_before(until) as table
with span as materialized (
    select
        min(time) as first_event,
        max(if(time < until, time, null)) as last_event,
        approx_count_distinct(if(time < until, time, null)) < 50
            as has_few_times
    from internal.graph_events
),

steps as (
    select epoch(time) - epoch(lag(time) over (order by time)) as step
    from (
        select distinct time
        from internal.graph_events, (from span where has_few_times)
        where time < until
    )
)

select
    first_event,
    last_event,
    internal.round_windows(greatest(
        (epoch(last_event) - epoch(first_event)) / 12, 1.1 * shortest
    ))[-1] as usual_window
from span, (select min(step) as shortest from steps);
