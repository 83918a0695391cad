-- For the moment $at, or else the newest event's: its interval, the share of
-- that which is over and that to replay, its microsecond, what
-- `internal.outlook` says, whether any event precedes it, itself in words, and
-- the end of the data if that is well before it.
-- Where times are only dates, noon would know the evening, so the moment is its
-- day's start.
with asked as (
    select
        *,
        (select min(first_event) from internal.event_counts) as first_event,
        internal.moment_of($at::varchar, grid['zone']) as given
    from internal.outlook, internal.grid
),

placed as (
    select
        *,
        timezone(grid['zone'], time_bucket(
            nullif(tick, interval 0 day),
            timezone(grid['zone'], given),
            timezone(grid['zone'], first_event)
        )) as tick_start,
        coalesce(tick_start, given, as_of) as moment,
        if($at is null, newest_id, internal.interval_of(moment, grid)) as id,
        epoch_us(internal.start_of(id, grid)) as opens,
        epoch_us(internal.start_of(id + 1, grid)) as closes
    from asked
)

select
    id,
    (epoch_us(moment) - opens) / (closes - opens) as share,
    internal.replayed_share(share, tick, closes - opens),
    epoch_us(moment),
    upcoming_id - newest_id,
    is_whole,
    moment > first_event,
    strftime(moment, '%Y-%m-%d %H:%M'),
    if(
        epoch_us(moment) - epoch_us(as_of) > slack * (closes - opens),
        strftime(as_of, '%Y-%m-%d %H:%M'),
        null
    )
from placed;
