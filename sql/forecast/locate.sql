-- For the moment $at, or else the newest event's: its interval, the share of
-- that which is over, what `internal.outlook` says, whether any event precedes
-- it, itself in words, and the end of the data if that is an interval earlier.
with asked as (
    select
        *,
        coalesce(internal.moment_of($at::varchar, grid['zone']), as_of)
            as moment
    from internal.outlook, internal.grid
),

placed as (
    select
        *,
        if($at is null, newest_id, internal.interval_of(moment, grid)) as id,
        epoch_us(internal.start_of(id, grid)) as opens,
        epoch_us(internal.start_of(id + 1, grid)) as closes
    from asked
)

select
    id,
    (epoch_us(moment) - opens) / (closes - opens),
    upcoming_id - newest_id,
    is_whole,
    moment > (select min(first_event) from internal.event_counts),
    strftime(moment, '%Y-%m-%d %H:%M'),
    if(
        moment > internal.start_of(newest_id + 1, grid),
        strftime(as_of, '%Y-%m-%d %H:%M'),
        null
    )
from placed;
