-- What the database holds.
-- One row.
select
    count(*) as events,
    (select count(*) from main.nodes) as nodes,
    count(*) filter (source_id = target_id) as loops,
    count(kind) > 0 as has_kinds,
    strftime(min(time), '%Y-%m-%d %H:%M') as earliest,
    strftime(max(time), '%Y-%m-%d %H:%M %Z') as latest,
    if(
        (select sign from internal.config) = 'positive',
        count(*) filter (weight < 0),
        0
    ) as negative,
    if((select weighted from internal.config), count_if(weight = 0), 0) as zero
from main.edges;
