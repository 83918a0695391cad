-- Times in a table that has their zone in a column of its own.
set variable zone_names = (
    select list(name) from pg_timezone_names() where contains(name, '/')
);

-- The minutes east of UTC in +0530, +05:30, -03 or UTC. A spreadsheet makes 530
-- of the first.
create or replace temp macro zone_minutes(zone) as
case when upper(zone) in ('UTC', 'GMT', 'Z') then 0 else [
    if(part.sign = '-', -1, 1)
    * (60 * try_cast(part.h as integer) + coalesce(try_cast(part.m as int), 0))
    for part in [regexp_extract(
        whole_id(zone),
        '^(?:UTC|GMT)?([+-]?)(0?\d|1[0-4]):?(00|30|45)?$',
        ['sign', 'h', 'm']
    )]
][1] end;

-- The offset may be that of the day of collection, an hour off in another
-- season, and an abbreviation can mean several zones. A tweet's id settles
-- both, if its time is the written one but for whole quarters of an hour.
create or replace temp macro zoned_time(wall, zone, in_id) as
coalesce(
    case
        when (epoch(wall) - epoch(in_id)) % 900 = 0 and coalesce(
            abs(epoch(wall) - epoch(in_id) - 60 * zone_minutes(zone)) <= 3600,
            abs(epoch(wall) - epoch(in_id)) <= 14 * 3600
        ) then in_id
    end,
    timezone('UTC', wall - to_minutes(zone_minutes(zone))),
    case when zone in getvariable('zone_names') then timezone(zone, wall) end
);

create or replace temp macro table_time(cells, written) as
case
    when role_cell(cells, 'zone') is null
        or regexp_matches(written, ':\d\d ?(Z|UTC|[+-]\d\d)')
        then read_time(written)
    else zoned_time(
        timezone(getvariable('time_zone'), read_time(written)),
        role_cell(cells, 'zone'),
        time_in_id(role_cell(cells, 'id'))
    )
end;

create or replace temp macro zone_fault(cells, written, time) as
case when time is null and read_time(written) is not null then format(
    '"{}" in column "{}" is no offset or full name of a zone; name the zone '
    || 'with --time-zone and pass --columns zone=none',
    role_cell(cells, 'zone'), column_for('zone')
) end;
