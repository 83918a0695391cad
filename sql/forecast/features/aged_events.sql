-- The events of so many `stretches`, as in `internal.stretch_of`, before any in
-- `targets`, a relation with the column interval_id. `age` is the part of its
-- stretch still to come. Dividing by the root of the stretch's events, which
-- are in `sizes`, lets neither a peak nor a few strays outweigh the other
-- stretches.
-- One row per event.
create or replace macro internal.aged_events(targets, sizes, passed, stretches)
as table
with spans as materialized (
    select
        interval_id as past_id,
        events,
        [
            epoch_us(internal.moment_in(interval_id + i, grid, passed))
            for i in [0, 1]
        ] as ends,
        ends[1] as start_us,
        ends[2] as end_us
    from query_table(sizes), internal.grid
    where interval_id between
        (select min(interval_id) - stretches from query_table(targets))
        and (select max(interval_id) - 1 from query_table(targets))
),

span as materialized (
    select
        make_timestamptz(min(start_us)) as span_from,
        make_timestamptz(max(end_us)) as span_to
    from spans
    having count(*) > 0
),

placed as (
    select
        internal.stretch_of(time, grid, passed) as past_id,
        source_id,
        target_id,
        time,
        if(weighted, weight, 1) as weight
    from internal.links_in('span'), internal.grid, internal.config
)

select
    past_id,
    source_id,
    target_id,
    weight / sqrt(events) as weight,
    (end_us - epoch_us(time)) / (end_us - start_us) as age
from placed
join spans using (past_id);
