-- The $rows that have a value, as those of $measure.
select $measure as measure, *
from query_table($rows)
where columns(*) is not null;
