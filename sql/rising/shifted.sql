-- A time moved by an interval. Days and months follow the calendar of `zone`,
-- whatever the session's zone is; shorter lengths are exact.
create or replace macro internal.shifted(moment, length, zone) as
case
    when year(length) = 0 and month(length) = 0 and day(length) = 0
        then moment + length
    else timezone(zone, timezone(zone, moment) + length)
end;
