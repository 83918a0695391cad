-- The attributes of the nodes in $asked.
select line, attribute, value
from internal.attributes
join query_table($asked) using (node_id)
order by line, attribute;
