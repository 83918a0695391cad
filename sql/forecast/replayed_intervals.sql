-- The intervals in which a task is replayed, up to $origin_id: the last 64 with
-- events whose interval so far $ahead is over, or as few as 16 if their graphs
-- hold over two million, and those since. With $whole, all of them, as in a
-- backtest. The first has no past, and is left out.
with sized as (
    select
        interval_id,
        events,
        sum(events) over (order by interval_id range between
            interval_id - first_id preceding and current row
        ) as size
    from internal.graphs
    where interval_id < $origin_id
    qualify interval_id > min(interval_id) over ()
),

earlier as (
    select interval_id
    from sized
    where events > 0
    window back as (order by interval_id desc)
    qualify $whole
        or count_if(interval_id + $ahead < $origin_id) over back
            <= if(sum(size) over back > 2e6, 16, 64)
)

from earlier union all select $origin_id order by interval_id;
