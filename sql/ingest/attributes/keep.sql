-- Keep the $cells of the $attributes for the nodes on $side. An empty cell
-- takes back only what a $file of the same name gave. Returns how many names
-- mean a node, how many do not, and one of those.
create or replace temp table kept_cells as
select
    name,
    $side::varchar as side,
    attribute,
    max(value) as value,
    bool_or(node_id is not null and cells.side is not distinct from $side)
        as is_known
from query_table($cells) as cells
where attribute in $attributes
group by name, attribute;

delete from internal.given_attributes as former
using kept_cells as kept
where (former.name, former.attribute) = (kept.name, kept.attribute)
    and former.side is not distinct from kept.side
    and (kept.value is not null or former.file = $file);

insert into internal.given_attributes by name
select
    * exclude (is_known),
    $file as file,
    (select coalesce(max(turn), 0) + 1 from internal.given_attributes) as turn
from kept_cells
where attribute <> '' and value is not null;

delete from internal.waiting_labels as former
using kept_cells as kept
where former.name = kept.name and former.side is not distinct from kept.side
    and attribute = '' and value is not null;

insert into internal.waiting_labels
select name, side, value from kept_cells
where attribute = '' and value is not null;

select
    count(distinct name) filter (is_known),
    count(distinct name) filter (not is_known),
    min(name) filter (not is_known)
from kept_cells
where value is not null;
