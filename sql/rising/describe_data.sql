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
    usual_window,
    internal.round_windows((epoch(last_event) - epoch(first_event)) / 3)
from asked,
    internal.history_before((select coalesce(moment, 'infinity') from asked))
where if(
    last_event is null, internal.no_history(moment, first_event, zone), true
);
