-- The edges of all graphs that start at $first_id, up to $last_id. A row holds
-- in the graphs from `since` to before `until`, when its pair occurs again.
with parts as (
    select interval_id, interval_id as first_id
    from internal.event_counts
    where interval_id between $first_id and $last_id
)

select
    interval_id as since,
    lead(interval_id, 1, $last_id + 1) over so_far as until,
    source_id,
    target_id,
    if($weighted, sum(weight) over so_far, 1) as weight,
    (sum(events) over so_far)::integer as events
from internal.pairs_of('parts', $weighted)
window so_far as (partition by source_id, target_id order by interval_id)
order by source_id, target_id;
