-- The events of `kinds` that each node receives, or has `sent`, in an hour of
-- the local clock, and in the same hour one and two days before; null in a
-- blind spot. What is sent is counted in posts unless kinds are named.
-- One row per node and hour in which any of the three is positive.
create or replace macro internal.hourly_arrivals(kinds, sent) as table
with happenings as not materialized (
    select
        if(sent, source_id, target_id) as node_id,
        time,
        source_id <> target_id
        and internal.is_among(kind, kinds)
        and (not sent or kinds is not null) as counts
    from internal.study_edges
    union all
    select author_id, time, true
    from internal.post_stream
    where sent and kinds is null
),

clocked_events as (
    select
        node_id,
        floor(epoch(internal.wall_clock(time, grid['zone'])) / 3600)::bigint
            as hour,
        counts
    from happenings, internal.grid
),

received as (
    select node_id, hour, count(*) as events
    from clocked_events
    where counts
    group by all
),

cells as (
    select
        node_id,
        hour + 24 * days as cell_hour,
        sum(if(days = 0, events, 0))::bigint as now,
        sum(if(days = 1, events, 0))::bigint as one,
        sum(if(days = 2, events, 0))::bigint as two
    from received, range(3) as shifts (days)
    group by all
),

sight as (
    select
        cell_hour, list(coalesce(past > last_hour, false) order by days) as seen
    from (
        select cell_hour, days, cell_hour - 24 * days as past
        from (select distinct cell_hour from cells), range(3) as shifts (days)
    )
    asof left join internal.blind_spots('clocked_events') on past >= first_hour
    group by cell_hour
)

select
    node_id,
    cell_hour as hour,
    if(seen[1] or now > 0, now, null) as events,
    if(seen[2], one, null) as day_before,
    if(seen[3], two, null) as two_days_before
from cells
join sight using (cell_hour);
