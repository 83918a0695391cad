-- The model `so_far`: the top list of the part of the interval that is over.
from query_table($so_far) semi join query_table($wanted) using (measure);
