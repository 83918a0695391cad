-- The $trials of a sweep, as cached rows.
select $start as start, $arguments as arguments, unnest(trial)
from unnest($trials) as trials (trial);
