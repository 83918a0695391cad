-- Store the $staged follows that have no time, as those of the load $load_id.
-- Returns the counts of all rows and names.
insert into internal.standing_follows
select distinct source, target, $load_id
from query_table($staged)
where time is null;

select (select count(*) from query_table($staged)), count(distinct name)
from (select unnest([source, target]) as name from query_table($staged));
