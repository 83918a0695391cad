-- Original posts and retweets in each step of time, beside what earlier steps
-- lead one to expect: the highest of the median of the steps just before, the
-- same time on the day before, and its median over the week before. A step
-- without any post may be an outage, so it is left out. The default step is 1h,
-- 10min or 1min: the shortest that typically holds 20 originals.
-- One row per step that has a post.
--   afterwards: The median of the same time over the week after.
create or replace macro internal.pulse(step) as table
with stream as materialized (from internal.post_stream),

hourly as (
    select count(*) filter (not is_retweet) as originals
    from stream
    group by epoch_us(time) // 3_600_000_000
),

step_size as (
    select
        case
            when step is not null then epoch(internal.length_of(step))
            when median(originals) >= 20 * 60 then 60
            when median(originals) >= 20 * 6 then 600
            else 3600
        end::bigint as seconds,
        if(
            86400 % seconds = 0 or seconds % 86400 = 0,
            seconds * 1_000_000,
            error('dyncent: the step must divide a day, like 10min, 1h or 1d')
        ) as micros,
        greatest(12, 7200 // seconds) as memory
    from hourly
),

steps as (
    select
        floor((epoch_us(time) - grid['origin']) / micros)::bigint as number,
        count(*) filter (not is_retweet) as originals,
        count(*) filter (is_retweet) as retweets
    from stream, step_size, internal.grid
    group by all
),

timed as (
    select
        steps.*,
        memory,
        make_timestamptz(grid['origin'] + number * micros) as step_start,
        make_timestamptz(grid['origin'] + (number + 1) * micros) as step_end,
        internal.wall_clock(step_start, grid['zone']) as wall
    from steps, step_size, internal.grid
)

select
    number,
    step_start,
    step_end,
    memory,
    originals,
    retweets,
    count(*) over earlier_days > 0 as knows_rhythm,
    median(originals) over later_days as afterwards,
    case when count(*) over just_before >= 3 then greatest(
        median(originals) over just_before,
        last(originals) over earlier_days,
        median(originals) over earlier_days
    ) end as expected,
    greatest(
        median(retweets) over just_before, median(retweets) over earlier_days
    ) as expected_retweets,
    sum(retweets) over just_before / sum(originals + retweets) over just_before
        as usual_share
from timed
window
    just_before as (
        order by number rows between memory preceding and 1 preceding
    ),
    earlier_days as (
        partition by wall::time
        order by wall::date
        range between interval 7 days preceding and interval 1 day preceding
    ),
    later_days as (
        partition by wall::time
        order by wall::date
        range between interval 1 day following and interval 7 days following
    );
