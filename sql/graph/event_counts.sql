-- How many selected events each interval has, self-loops included.
-- One row per interval that has events.
create or replace macro internal.event_counts_of(span) as table
with counts as (
    select
        internal.interval_of(time, grid) as interval_id,
        count(*) as events,
        min(time) as first_event,
        max(time) as last_event,
        bool_or(source_id <> target_id) as has_edges,
        bool_or(source_id <> target_id and not weight between 1e-100 and 1e100)
            as has_odd_weights
    from internal.events_in(span), internal.grid
    where grid['micros'] is not null
    group by all
),

-- By way of one list, or DuckDB would expect as many intervals as events.
few as (select unnest(list(counts), recursive := true) from counts)

select
    case
        when not (has_odd_weights and weighted) then interval_id
        else error(
            'dyncent: --weighted needs usable weights, and some are unreadable '
            || 'or outside 1e-100 to 1e100. Use --no-weighted.'
        )
    end as interval_id,
    events,
    first_event,
    last_event,
    has_edges
from few, internal.config;
