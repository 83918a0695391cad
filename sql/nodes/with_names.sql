-- The table $rows in its order, with the names of the nodes in $asked.
select line, node, side, own.* exclude (line, nth)
from (select *, row_number() over () as nth from query_table($rows)) as own
join query_table($asked) using (line)
order by line, nth;
