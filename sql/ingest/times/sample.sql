-- The first values of a time column as text, with the column's type.
-- One row per value.
with cells as (
    select columns([$column]) as cell from query_table($relation)
)

select trim(cell::varchar), typeof(cell)
from cells
where trim(cell::varchar) <> ''
limit 500;
