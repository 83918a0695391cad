-- The list by tbp at the usual window, while no kept list is fresh.
-- One row per rank.
create or replace view internal.live_rising_list as
with frames as (
    select
        0 as frame_id,
        last_event + interval 1 microsecond as cutoff,
        internal.usual_window(bulk_start, bulk_end) as past,
        internal.shifted(cutoff, -internal.length_of(past), grid['zone'])
            as past_start,
        null::double as gamma
    from internal.event_span(timestamptz 'infinity'), internal.grid
    where not exists (from internal.fresh where result = 'rising_list')
),

counts as (from internal.popularity_counts('frames')),

scores as (
    select frame_id, 'tbp' as model, node_id, decayed as score from counts
)

select listed.*, cutoff, past, past as future
from internal.rising_list('scores', 'counts', 10_000) as listed, frames;
