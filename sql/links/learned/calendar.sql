-- The intervals that have events or a prediction, numbered as steps, so that an
-- outage ages nothing.
select
    interval_id,
    row_number() over (order by interval_id)::integer as step,
    epoch_us(internal.start_of(interval_id, grid)) as start_us,
    epoch_us(internal.start_of(interval_id + 1, grid)) as end_us
from (
    select interval_id from internal.event_counts
    union
    select interval_id from internal.link_intervals
), internal.grid;
