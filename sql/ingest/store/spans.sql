-- How many rows each staged edge list has, and when, in microseconds.
select load_id, count(*), epoch_us(min(time)), epoch_us(max(time))
from staged_edges
group by load_id
order by load_id;
