-- The nodes with most events in, or out, in the last quarter of the stretch
-- before each of $targets: up to 25 each way, leaving out a tie at the end.
with late_events as (
    select
        past_id + 1 as interval_id,
        unnest([true, false]) as is_in,
        unnest([target_id, source_id]) as node_id,
        weight * pow(0.5, age * 4) as heat
    from internal.aged_events($targets, $sizes, $passed, 1)
    where age <= 0.25
),

heats as materialized (
    select interval_id, is_in, node_id, sum(heat) as heat
    from late_events
    group by all
),

bars as (
    select interval_id, is_in, coalesce(max(heat, 26)[26], 0) as bar
    from heats
    group by all
)

select interval_id, node_id
from heats
join bars using (interval_id, is_in)
where internal.lowest_tie(heat) > bar;
