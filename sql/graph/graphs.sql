-- The intervals that have a graph to score. Each covers the intervals from
-- first_id on, which is itself alone unless --window is set.
-- One row per interval.
--   events: Those of the interval itself.
create or replace view internal.graphs as
with reached as (
    select
        events,
        interval_id as member_id,
        min(interval_id) over () as oldest,
        window_size,
        unnest(range(interval_id, least(
            lead(interval_id, 1, interval_id + 1) over (order by interval_id),
            interval_id + window_size
        )))::integer as graph_id
    from internal.event_counts, internal.config
)

select
    graph_id as interval_id,
    greatest(graph_id - window_size + 1, oldest)::integer as first_id,
    if(graph_id = member_id, events, 0) as events
from reached;
