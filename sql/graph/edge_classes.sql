-- How each interval's edges split into the five classes.
-- One row per interval and class that occurs in it.
--   share: The class's part of the interval's edges.
-- Example: select edge_class, avg(share) from edge_classes group by all
create or replace view edge_classes as
select
    interval_id,
    internal.start_of(interval_id, grid) as interval_start,
    edge_class,
    edges,
    edges / sum(edges) over (partition by interval_id) as share,
    timezone(grid['zone'], interval_start) as local_start
from internal.class_counts, internal.grid;
