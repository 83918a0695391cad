-- The first five attributes that split nodes into a few groups.
select grouped_by
from internal.attribute_groups
group by grouped_by
having count(distinct group_name) between 2 and 30
order by count(*) desc, grouped_by
limit 5;
