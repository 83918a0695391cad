-- At what share of an interval the next one's pairs are asked for: 0 if it is
-- at least $nearly_over, or has barely begun and is itself the upcoming one.
with newest as (
    select
        *,
        epoch_us(internal.start_of(interval_id, grid)) as opens,
        epoch_us(internal.start_of(interval_id + 1, grid)) - opens as micros
    from internal.newest_interval, internal.grid
)

select internal.replayed_share((epoch_us(as_of) - opens) / micros, tick, micros)
    * (not is_under_way and passed < $nearly_over)::integer
from newest;
