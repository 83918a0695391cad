-- The intervals that a reader can choose, on the database's own clock.
select
    interval_id,
    internal.start_of(interval_id, grid)::timestamp as interval_start,
    internal.start_of(interval_id + 1, grid)::timestamp as interval_end,
    $drawn as is_drawn
from internal.graphs, internal.grid
where $listed
order by interval_id;
