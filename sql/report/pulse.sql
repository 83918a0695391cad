-- How many original posts and retweets each stretch of time has, from when 1%
-- of all posts had been made. There are at most 400 stretches.
with steps as materialized (
    from internal.pulse(null)
    where step_end > $since and step_start < $until
    qualify sum(originals + retweets) over (order by number)
        >= 0.01 * sum(originals + retweets) over ()
),

span as (
    select
        min(number) as first_step,
        min(step_start) as first_time,
        max(number) - first_step as extent,
        1 + extent // 400 as width,
        width * min(internal.hours_between(step_start, step_end)) as hours
    from steps
),

points as (
    select unnest(range(1 + extent // width)) as point, first_time, hours
    from span
),

sums as (
    select
        (number - first_step) // width as point,
        sum(originals) as originals,
        sum(retweets) as retweets
    from steps, span
    group by point
)

select
    first_time + to_seconds(point * hours * 3600) as time,
    time + to_seconds(hours * 3600) as until,
    coalesce(originals, 0)::bigint as originals,
    coalesce(retweets, 0)::bigint as retweets
from points
left join sums using (point)
order by point;
