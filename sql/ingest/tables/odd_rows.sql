-- How many staged rows have no target, remove a link (if the format has
-- $removals), have an empty weight, and have one that cannot be read.
-- One row.
select
    (select count(*) from staged_edges where target is null),
    count(*) filter ($removals and weight < 0),
    count(*) filter (weight is null),
    count(*) filter (isnan(weight))
from staged_edges
where has_column('weight') and target is not null;
