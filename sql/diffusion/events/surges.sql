-- The runs of steps in `pulse_steps` whose original posts stand out together,
-- each step by half as much at least. A surge is a heartbeat if, on the way to
-- its peak, the odds of a retweet drop by a third and beyond chance, and
-- retweets then rise. Until the daily rhythm is known, only heartbeats count,
-- and only if the same hours of the days after do not look alike.
-- One row per surge.
create or replace macro internal.surges(pulse_steps, threshold) as table
with surging as (
    select *, number - row_number() over (order by number) as run
    from query_table(pulse_steps)
    where internal.stands_out(originals, expected, threshold / 2)
),

runs as (
    select
        run,
        min(step_start) as event_start,
        max(step_end) as event_end,
        arg_max(number, (originals, -number)) as peak,
        max(number + memory // 4) as horizon,
        sum(originals)::bigint as originals,
        sum(expected) as expected,
        arg_min(usual_share, number) as share_before,
        arg_min(expected_retweets, number) as retweets_before,
        bool_or(knows_rhythm) as knows_rhythm,
        coalesce(sum(afterwards), 0) as afterwards
    from surging
    group by run
    having internal.stands_out(
        sum(surging.originals), sum(surging.expected), threshold
    )
),

rise as (
    select
        run,
        sum(surging.originals + retweets) as posts,
        sum(retweets) / posts as share_during
    from runs
    join surging using (run)
    where number <= peak
    group by run
),

-- The step with most retweets, from the peak until shortly after the surge.
echo as (
    select
        run,
        max(retweets) as retweets_after,
        arg_max(retweets / (later.originals + retweets), (retweets, -number))
            as share_after
    from runs
    join query_table(pulse_steps) as later
        on number > peak and number <= horizon
    group by run
)

select
    event_start,
    event_end,
    originals,
    expected,
    internal.surprise(originals, expected) as surprise,
    share_before,
    share_during,
    share_after,
    coalesce(
        share_during * (1 - share_before)
            <= 2 / 3 * share_before * (1 - share_during)
        and share_before - share_during
            > 3 * sqrt(share_before * (1 - share_before) / posts)
        and share_after > share_during
        and internal.surprise(retweets_after, retweets_before) >= 3,
        false
    ) as heartbeat
from runs
join rise using (run)
left join echo using (run)
where knows_rhythm
    or (heartbeat and internal.stands_out(originals, afterwards, threshold));
