-- The model `previous`: the top list of the interval before.
select model, measure, wanted.interval_id, rank, node_id, score
from query_table($wanted) as wanted
join internal.top_lists using (measure)
where top_lists.interval_id = wanted.interval_id - 1
    and rank <= (select top_k from internal.config);
