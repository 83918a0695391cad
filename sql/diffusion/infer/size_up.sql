-- The window of the $adoptions, how many cascades spread at all, and how many
-- pairs there are to visit.
with marked as (
    select *, count(*) over (partition by adopter) > 1 as repeats
    from query_table($adoptions)
),

cascade_sizes as (
    select
        window_hours,
        max(hours) as longest,
        count(*) * count(*) filter (repeats) as pairs
    from marked
    group by cascade, window_hours
)

select any_value(window_hours), count(*) filter (longest > 0), sum(pairs)
from cascade_sizes;
