-- When the graph's events before `until` begin and end. The bulk leaves out
-- strays: events further from the central 98% than that part is long.
-- One row; nulls if there is no event.
create or replace macro internal.event_span(until) as table
with times as (
    select epoch_us(time) as micros
    from internal.graph_events
    where time < until
),

central as (
    select
        ends[1] - (ends[2] - ends[1]) as lowest,
        ends[2] + (ends[2] - ends[1]) as highest
    from (select quantile_disc(micros, [0.01, 0.99]) as ends from times)
)

select
    make_timestamptz(min(micros)) as first_event,
    make_timestamptz(max(micros)) as last_event,
    make_timestamptz(min(micros) filter (micros >= lowest)) as bulk_start,
    make_timestamptz(max(micros) filter (micros <= highest)) as bulk_end
from times, central;
