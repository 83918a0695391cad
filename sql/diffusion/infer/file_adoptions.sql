-- The $staged edge list as cascades: its source is the cascade.
select
    source as cascade_id,
    if(starts_with(target, '@'), lower(target), target) as node,
    '' as account,
    time,
    null::timestamptz as seen_until
from query_table($staged);
