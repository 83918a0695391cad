-- The model `so_far`: the top list of the part of the interval that is over.
select model, measure, interval_id, rank, node_id, score
from query_table($so_far)
join query_table($wanted) using (measure, interval_id)
where rank <= (select top_k from internal.config);
