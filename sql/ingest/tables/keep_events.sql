-- Leaves out the staged rows that are no events. A new table, unlike a delete,
-- leaves no gaps in the row ids.
create or replace temp table staged_edges as
from staged_edges
where target is not null and not ($removals and coalesce(weight, 1) < 0);
