-- The groups of the listed nodes and, on little data, of the others.
with listed as (
    select node_id, min(rank) as rank
    from internal.top_lists
    where $listed and rank <= $depth
    group by node_id
)

select
    concat_ws(':', grouped_by, coalesce(side, ''), node) as member,
    grouped_by || ':' || group_name as key
from internal.node_groups
left join listed using (node_id)
join nodes using (node_id)
where $any_grouping and ($is_tiny or rank is not null)
order by rank, node, side, grouped_by
limit $most_scores;
