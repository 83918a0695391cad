-- The settings `since` and `until` as a span. A time with no offset is on the
-- database's clock, whatever the shell's is.
-- One row.
create or replace view internal.bounds as
with moments as (
    select
        name,
        if(
            regexp_matches(value, ':[\d.]+ *[A-Z+-]'),
            value::timestamptz,
            timezone(
                coalesce(
                    (select value from main.settings where name = 'time_zone'),
                    'UTC'
                ),
                value::timestamp
            )
        ) as bound_time
    from main.settings
    where name in ('since', 'until') and value <> 'all'
)

select
    coalesce(max(bound_time) filter (name = 'since'), '-infinity') as span_from,
    coalesce(max(bound_time) filter (name = 'until'), 'infinity') as span_to
from moments;
