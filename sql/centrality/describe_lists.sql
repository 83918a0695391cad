-- What there is to say about each of $measures' lists in one interval: its
-- note, its length, and the last place with how many more nodes share it.
with listed as materialized (
    select measure, count(*) as length, max(place) as place, min(score) as bar
    from internal.top_lists
    where interval_id = $interval_id and measure in $measures
        and rank <= (select top_k from internal.config)
    group by measure
),

level as (
    select measure, count(*) as nodes
    from internal.scores
    join listed using (measure)
    where interval_id = $interval_id and score >= internal.lowest_tie(bar)
    group by measure
)

select measure, note, length, place, nodes - length
from (select unnest($measures) as measure)
left join (from internal.scored where interval_id = $interval_id)
    using (measure)
left join listed using (measure)
left join level using (measure);
