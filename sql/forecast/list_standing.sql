-- The lists that were made in $origin_id, with their $chances, under the
-- interval that they predict.
select * replace (interval_id + $ahead as interval_id)
from query_table($lists)
left join query_table($chances) using (model, measure, interval_id, rank)
where interval_id = $origin_id;
