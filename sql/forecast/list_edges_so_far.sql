-- The edges of the graphs of $interval_ids, as they stood when the share
-- $passed of each interval was over.
with members as materialized (
    select
        interval_id,
        internal.moment_in(interval_id, grid, $passed) as moment,
        id
    from unnest($interval_ids::integer[]) as wanted (interval_id)
    cross join internal.grid
    cross join internal.config
    join (select interval_id as id from internal.event_counts)
        on id between interval_id - window_size + 1 and interval_id
),

span as materialized (
    select
        internal.start_of(min(id), any_value(grid)) as span_from,
        max(moment) as span_to
    from members, internal.grid
    having count(*) > 0
),

events as (
    select internal.interval_of(time, grid) as id, links.*
    from internal.links_in('span') as links, internal.grid
)

select
    interval_id,
    source_id,
    target_id,
    if((select weighted from internal.config), sum(weight), 1)::double as weight
from events
join members using (id)
where time < moment
group by interval_id, source_id, target_id;
