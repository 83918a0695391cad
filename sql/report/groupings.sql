-- The first five attributes that have a few values, which nodes share.
select attribute
from internal.attributes
group by attribute
having count(distinct lower(value))
    between 2 and least(30, greatest(12, 0.8 * count(*)))
order by count(*) desc, attribute
limit 5;
