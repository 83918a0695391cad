-- The kernel's $rates, as those of a $moment.
select
    $moment::timestamptz as as_of,
    source as source_id,
    target as target_id,
    rate,
    transmissions
from query_table($rates);
