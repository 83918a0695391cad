-- The intervals $ids, cut into about $runs lists whose $graphs read equally
-- many events.
-- One row per run.
with units as (
    select interval_id as place, coalesce(events, 0) + 1 as events
    from unnest($ids::integer[]) as wanted (interval_id)
    left join query_table($graphs) using (interval_id)
)

select list(place order by place)
from internal.equal_parts('units', $runs)
join units on place between first and last
group by first
order by first;
