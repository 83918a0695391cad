-- The arrays $ranges, as those of $measure in $interval_id.
select $measure as measure, $interval_id::integer as interval_id, *
from query_table($ranges);
