-- The intervals up to $last_id, in runs of about $size events. Times are in
-- microseconds.
-- One row per run: its intervals, their ends, and its start.
with numbered as (
    select *, sum(events) over (order by interval_id) // $size as run
    from internal.active_intervals
    where interval_id <= $last_id
)

select
    list(interval_id order by interval_id),
    list(epoch_us(interval_end) order by interval_id),
    epoch_us(min(interval_start))
from numbered
group by run
order by run;
