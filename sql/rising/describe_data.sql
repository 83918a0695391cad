-- The span of the events before $at, or of all, in epoch microseconds; and the
-- windows that suit it.
with asked as (
    select grid['zone'] as zone, internal.moment_of($at, zone) as moment
    from internal.grid
)

select
    zone,
    epoch_us(coalesce(moment, last_event + interval 1 microsecond)),
    epoch_us(first_event),
    epoch_us(bulk_start),
    epoch_us(bulk_end),
    internal.usual_window(bulk_start, bulk_end),
    internal.round_windows((epoch(bulk_end) - epoch(bulk_start)) / 3)
from asked,
    internal.event_span((select coalesce(moment, 'infinity') from asked))
where if(first_event is null, internal.no_history(moment, zone), true);
