-- The runs of hours in which a node receives far more than `burst_scores`
-- expects: at least twice as much, and `threshold` standard deviations more.
-- With `sent`, those in which it posts far more.
-- One row per burst, strongest first.
-- Example: from bursts(kinds := 'retweet') limit 10
create or replace macro bursts(
    kinds := null, threshold := 4.5, sent := false
) as table
with bursting as (
    select
        *,
        hour_start is distinct from lag(hour_end) over (
            partition by node_id order by hour_start
        ) as opens
    from burst_scores(kinds, sent)
    where internal.stands_out(events, expected, threshold)
),

numbered as (
    select
        *,
        count(*) filter (opens) over (
            partition by node_id order by hour_start
        ) as run
    from bursting
)

select
    node_id,
    node,
    min(hour_start) as burst_start,
    max(hour_end) as burst_end,
    sum(events)::bigint as events,
    sum(expected) as expected,
    internal.surprise(sum(events), sum(expected)) as surprise
from numbered
group by node_id, node, run
order by round(surprise, 9) desc, burst_start, node;
