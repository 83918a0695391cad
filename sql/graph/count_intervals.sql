-- How many intervals the limit sees: those that the central 98% of events
-- span, so that a stray date does not count, or those with a graph if more.
with running as (
    select
        interval_id,
        sum(events) over (order by interval_id) / sum(events) over () as up_to,
        up_to - events / sum(events) over () as before,
        lead(interval_id) over (order by interval_id) - interval_id as gap
    from internal.event_counts_cache
)

select
    greatest(
        max(interval_id) filter (before < 0.99)
        - min(interval_id) filter (up_to > 0.01) + 1,
        sum(least(coalesce(gap, 1), window_size))
    ),
    (select value from settings where name = 'interval')
from running, internal.config;
