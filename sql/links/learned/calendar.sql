-- The intervals that have events or a prediction, numbered as steps, so that an
-- outage ages nothing. If $cut is not 0, each step ends at that share of its
-- interval, and the rest counts to the next.
with ids as (
    select unnest([interval_id, internal.step_of(last_event, grid, $cut)])
        as interval_id
    from internal.event_counts, internal.grid
    union
    select interval_id from internal.link_intervals
)

select
    interval_id,
    row_number() over (order by interval_id)::integer as step,
    epoch_us(internal.moment_in(interval_id - ($cut > 0)::integer, grid, $cut))
        as start_us,
    epoch_us(internal.moment_in(interval_id + ($cut = 0)::integer, grid, $cut))
        as end_us
from ids, internal.grid;
