-- One node's score and place wherever it has a score.
with scores as (from internal.scores where $any_measure and score > 0)

select
    internal.start_of(interval_id, grid) as interval_start,
    1 + count(*) filter (own.score < internal.lowest_tie(rivals.score))
        as place,
    own.score
from scores as own
join nodes using (node_id)
join scores as rivals using (interval_id)
cross join internal.grid
where node = $node and coalesce(side = $side, true)
group by all
order by interval_start;
