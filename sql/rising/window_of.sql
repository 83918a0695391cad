-- A window as people give it: 30d, 40mo, '1 year 6 months' or an interval.
-- Null stays null. A bare number or "m" names no clear unit, and is refused.
create or replace macro internal.window_of(given) as
case
    when given is null then null
    when internal.length_of(given::varchar) is not null
        then internal.length_of(given::varchar)
    when not regexp_matches(given::varchar, '(?i)^[\d. ]*$|\d *m\b|-')
        and try_cast(given::varchar as interval)
            between interval 1 microsecond and interval 100_000 years
        then try_cast(given::varchar as interval)
    else error(
        'dyncent: "' || given::varchar || '" is not a window. '
        || 'Give a length such as 15min, 6h, 30d, 2w, 40mo or 1y.'
    )
end;
