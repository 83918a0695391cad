-- Of the $matches on $side: how many nodes get a label, how many names match
-- no node, one of those, and a name that is given two labels.
with matches as (
    select name, label, if(side is not distinct from $side, node_id, null) as id
    from query_table($matches)
),

names as (
    select name, count(id) > 0 as is_known from matches group by name
),

labelled as (
    select min(name) as name, count(distinct label) as labels
    from matches
    where id is not null
    group by id
)

select
    (select count(*) from labelled),
    count(*),
    min(name),
    (select min(name) from labelled where labels > 1)
from names
where not is_known;
