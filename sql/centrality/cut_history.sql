-- The intervals up to $last_id, in runs of about $size events. Each ends when
-- its share $passed is over, and the rest counts to the next. Times are in
-- microseconds.
-- One row per run: its intervals, their ends, and its start.
with numbered as (
    select
        interval_id,
        epoch_us(internal.moment_in(interval_id, grid, $passed)) as end_us,
        lag(end_us, 1, epoch_us(first_event)) over by_time as start_us,
        sum(events) over by_time // $size as run
    from internal.event_counts, internal.grid
    where interval_id <= $last_id
    window by_time as (order by interval_id)
)

select
    list(interval_id order by interval_id),
    list(end_us order by interval_id),
    least(min(start_us), min(end_us))
from numbered
group by run
order by run;
