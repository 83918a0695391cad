-- The time $given as the settings `since` and `until` hold it.
with read as (
    select grid['zone'] as zone, internal.moment_of($given, zone) as moment
    from internal.grid
)

select if(
    regexp_matches($given, '^\d{9}|\d:[\d:.]+ *[A-Za-z+-]'),
    timezone('UTC', moment) || '+00',
    replace(timezone(zone, moment)::varchar, ' 00:00:00', '')
)
from read;
