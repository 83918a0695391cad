-- The intervals of the $graphs, in runs of about two million pairs.
with sizes as (
    select interval_id, sum(count(*)) over (order by interval_id) as up_to
    from query_table($graphs)
    group by interval_id
)

select min(interval_id), max(interval_id)
from sizes
group by up_to // 2_000_000;
