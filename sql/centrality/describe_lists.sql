-- What there is to say about each of $measures' lists in one interval: its
-- note, its length, its last place with how many more nodes share that, and
-- whether the lead is shared.
with listed as materialized (
    select
        measure,
        count(*) as length,
        max(place) as place,
        min(score) as bar,
        count(*) filter (place = 1) as leaders
    from query_table($lists)
    where interval_id = $interval_id and measure in $measures
        and rank <= $depth
    group by measure
),

level as (
    select measure, count(*) as nodes
    from query_table($scores)
    join listed using (measure)
    where interval_id = $interval_id and score >= internal.lowest_tie(bar)
    group by measure
)

select
    measure, note, length, place, nodes - length,
    leaders > 1 or (place = 1 and nodes > 1)
from (select unnest($measures) as measure)
left join (from internal.scored where interval_id = $interval_id)
    using (measure)
left join listed using (measure)
left join level using (measure);
