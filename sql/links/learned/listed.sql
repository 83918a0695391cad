-- The ranked $links that are in their interval's list, or those that are not.
select 'learned' as model, * exclude (is_listed)
from query_table($links)
where is_listed = $is_listed;
