-- The $most strongest bridges between the groups of $members.
select * exclude (grouped_by)
from internal.bridges($pairs, $members, most := $most);
