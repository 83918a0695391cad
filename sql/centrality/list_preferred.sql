-- The nodes in $matches that have any weight.
select node_id, sum(weight) as weight
from query_table($matches)
where node_id is not null and weight > 0
group by node_id
order by node_id;
