-- One node's $places, in stretches of $size intervals that end with the newest.
select
    min(interval_start) as "from",
    min(place) as best,
    quantile_disc(place, 0.5) as median,
    count(place) as intervals_placed,
    max(nodes) as nodes,
    max(score) as score
from (
    select *, max(interval_id) over () - interval_id as age
    from query_table($places)
)
group by age // $size
order by 1;
