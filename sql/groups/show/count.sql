-- How many groups and nodes the $members have, and how many nodes have a group.
select count(distinct own_group), count(*), count(own_group)
from query_table($members);
