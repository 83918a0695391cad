-- The settings `since` and `until` as a span.
-- One row.
create or replace view internal.bounds as
select
    if(parsed.fault is null, parsed.span_from, error(parsed.fault))
        as span_from,
    parsed.span_to
from internal.parsed_settings
limit 1;
