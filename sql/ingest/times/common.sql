-- What the definitions of `read_time` share. `time_zone` is the zone of times
-- that carry no offset.
set variable time_zone = (
    select value from main.settings where name = 'time_zone'
);

-- A wall-clock time as an instant. UTC needs no calendar.
create or replace temp macro in_time_zone(wall_clock) as
case
    when getvariable('time_zone') = 'UTC'
        then make_timestamptz(try(epoch_us(wall_clock)))
    else timezone(getvariable('time_zone'), wall_clock)
end;

-- Null for a year that is surely a misreading, such as 20 for 2020, or
-- that stands for no date, as 9999 does.
create or replace temp macro plausible(instant) as
case
    when instant >= timestamptz '1000-01-01 00:00:00+00'
        and instant < timestamptz '9000-01-01 00:00:00+00'
        then instant
end;

create or replace temp macro cell_number(cell) as
coalesce(
    try_cast(cell as double),
    try_cast(replace(cell::varchar, ',', '.') as double)
);

-- Seconds, milliseconds, microseconds or nanoseconds since 1970: the one unit
-- that puts the number before the year 2286. A double holds such a time to a
-- quarter of a microsecond.
create or replace temp macro epoch_time(number) as
make_timestamptz(case
    when abs(number) < 1e10 then (number * 1e6)::bigint
    when abs(number) < 1e13 then (number * 1e3)::bigint
    when abs(number) < 1e16 then number::bigint
    when abs(number) < 1e19 then (number / 1e3)::bigint
end);
