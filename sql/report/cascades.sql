-- The largest cascades.
select
    cascade_id,
    seed as node,
    started,
    size,
    epoch(duration) / 3600 as hours,
    depth_first,
    depth_last,
    count(*) over () as cascades
from cascades
order by size desc, started, cascade_id
limit 10;
