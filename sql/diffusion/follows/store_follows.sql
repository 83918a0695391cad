-- Store the $new follows: those with a time in `edges`, the others in
-- `standing_follows`. Returns the counts of $staged rows, new ones and names.
insert into edges by name
select source_id, target_id, time, kind
from query_table($new)
where time is not null
order by time;

insert into internal.standing_follows
select names[1], names[2] from query_table($new) where time is null;

select
    (select count(*) from query_table($staged)),
    (select count(*) from query_table($new)),
    count(distinct name)
from (select unnest([source, target]) as name from query_table($staged));
