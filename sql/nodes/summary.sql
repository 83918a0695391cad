-- What the nodes in $asked received and sent in $events, and how they placed.
with traffic as (
    select
        line,
        count(*) filter (direction <> 'out') as events,
        count(distinct contact_id) filter (direction <> 'out') as senders,
        count(*) filter (direction = 'out') as events_sent,
        count(distinct contact_id) filter (direction = 'out') as targets,
        min(time) as first_event,
        max(time) as last_event,
        histogram(kind) filter (direction <> 'out') as kinds
    from query_table($events)
    group by line
),

standing as (
    select
        line,
        any_value(interval_start) filter (is_now) as now_start,
        any_value(place) filter (is_now) as place,
        min(places.place) as best_place,
        arg_min(interval_start, (places.place, -interval_id))
            filter (places.place is not null) as best_start,
        count(*) filter (places.place <= top_k) as intervals_on_top,
        count(*) as intervals
    from query_table($placed) as places, internal.config
    -- An interval that has barely begun is too easily led.
    where interval_id <= (select now.interval_id from current_interval as now)
    group by line
),

communities as (
    select *, count(*) over (partition by community) as community_size
    from internal.communities
)

select
    line,
    label,
    coalesce(columns(['events', 'senders', 'events_sent', 'targets']), 0),
    kinds,
    first_event,
    last_event,
    $measure as measure,
    standing.* exclude (line),
    community,
    community_size,
    node_id in (select node_id from internal.excluded_nodes) as is_excluded
from query_table($asked)
left join traffic using (line)
left join standing using (line)
left join communities using (node_id);
