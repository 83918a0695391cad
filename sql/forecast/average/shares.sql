-- Each listed node's share of the total of each of $measures, from $first_id to
-- $last_id. Off the stored top list, a share counts as 0.
with totals as (
    select measure, interval_id, sum(score) as total
    from internal.scores
    where measure in $measures and interval_id between $first_id and $last_id
    group by measure, interval_id
)

select
    list_position($measures, measure) - 1 as series,
    interval_id as past_id,
    node_id,
    score / total as amount
from internal.top_lists
join totals using (measure, interval_id)
where interval_id between $first_id and $last_id;
