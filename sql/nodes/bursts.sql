-- The bursts of the nodes in $asked, strongest first, if they $may_burst.
select line, burst_start, burst_end, events, expected, surprise
from (from bursts() where $may_burst)
join query_table($asked) using (node_id)
order by line, round(surprise, 9) desc, burst_start;
