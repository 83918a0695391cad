-- What each node receives in an hour, less the decayed mean of the same hour on
-- the two days before (Myers and Leskovec 2014). `decay` is per hour, fitted by
-- maximum likelihood on the days before. `kinds` is like 'follow' or
-- 'mention,reply'; by default every kind counts. With `sent`, it is the node's
-- own posts that count, or the events of `kinds` that it sends.
-- One row per node and hour with events.
-- Example: from burst_scores() order by excess desc limit 10
create or replace macro burst_scores(kinds := null, sent := false) as table
with arrived as (from internal.hourly_arrivals(kinds, sent)),

fades as (
    select hour, coalesce(fade, 1) as fade
    from (select distinct hour from arrived)
    asof left join internal.fitted_fade('arrived') on floor(hour / 24) > day
),

hours as (
    select
        hour,
        fade,
        internal.first_instant(
            grid['zone'], make_timestamp(hour * 3_600_000_000)
        ) as hour_start,
        internal.first_instant(
            grid['zone'], make_timestamp((hour + 1) * 3_600_000_000)
        ) as hour_end
    from fades, internal.grid
)

select
    node_id,
    node,
    hour_start,
    hour_end,
    events,
    internal.expected_arrivals(day_before, two_days_before, fade) as expected,
    events - expected as excess,
    ln(1 / fade) / 24 as decay
from arrived
join hours using (hour)
join main.nodes using (node_id)
where events > 0;
