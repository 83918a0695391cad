-- The rows of $chances that belong to the lists in $wanted.
from query_table($chances)
semi join query_table($wanted) using (model, measure, interval_id);
