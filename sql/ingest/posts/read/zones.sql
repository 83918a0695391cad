-- The times in a table that has their zone in a column of its own.
-- One row per input row.
set variable zone_names = (
    select list(name) from pg_timezone_names() where contains(name, '/')
);

create or replace temp view timed_rows with (defer_binding) as
with walls as (
    select
        *,
        read_time(written_time) as as_read,
        whole_id(role_cell(cells, 'zone')) as zone,
        time_in_id(role_cell(cells, 'id')) as in_id
    from table_rows
),

-- An offset is +0530, +05:30 or -03. A spreadsheet makes 530 of the first.
parted as (
    select
        *,
        timezone(getvariable('time_zone'), as_read) as wall,
        regexp_extract(
            if(upper(zone) in ('UTC', 'GMT', 'Z'), '0', zone),
            '^(?:UTC|GMT)?([+-]?)(0?\d|1[0-4]):?(00|30|45)?$',
            ['sign', 'hours', 'minutes']
        ) as part
    from walls
),

shifted as (
    select
        *,
        if(part.sign = '-', -60, 60) * (
            60 * try_cast(part.hours as integer)
            + coalesce(try_cast(part.minutes as integer), 0)
        ) as written_shift,
        epoch(wall) - epoch(in_id) as true_shift
    from parted
),

-- The offset may be that of the day of collection, an hour off in another
-- season, and an abbreviation can mean several zones. A tweet's id settles
-- both, if its time is the written one but for whole quarters of an hour.
timed as (
    select
        *,
        case
            when zone is null
                or regexp_matches(written_time, ':\d\d ?(Z|UTC|[+-]\d\d)')
                then as_read
            when true_shift % 900 = 0 and coalesce(
                abs(true_shift - written_shift) <= 3600,
                abs(true_shift) <= 14 * 3600
            ) then in_id
            when zone in getvariable('zone_names') then timezone(zone, wall)
            else timezone('UTC', wall - to_seconds(written_shift))
        end as time
    from shifted
)

select
    input_line,
    cells,
    written_time,
    time,
    case when time is null and as_read is not null then format(
        '"{}" in column "{}" is no offset or full name of a zone; name the '
        || 'zone with --time-zone and pass --columns zone=none',
        zone, column_for('zone')
    ) end as time_fault
from timed;
