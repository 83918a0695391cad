-- The $factors that SGD has at the start of $interval_id, as cached rows.
select 'sgd' as model, $interval_id as interval_id, place, value
from query_table($factors);
