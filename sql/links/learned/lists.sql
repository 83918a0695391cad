-- Each interval of the $calendar that has pairs before it, with how many to
-- predict (`length`), and the `budget` that bounds its candidates.
select
    interval_id,
    calendar.step,
    coalesce(nullif($top_links, 0), pairs // if(is_symmetric, 2, 1)) as length,
    greatest(length, pairs, 100) as budget
from query_table($calendar) as calendar
asof join (from query_table($memory) where source = 0 and target = 0) as totals
    on calendar.step > totals.step
cross join internal.link_shape
order by interval_id;
