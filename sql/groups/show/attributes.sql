-- Each attribute, with its numbers of nodes and of values.
select attribute, (count(*), count(distinct lower(value)))
from internal.attributes
group by attribute
order by attribute;
