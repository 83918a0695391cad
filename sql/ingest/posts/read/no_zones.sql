-- Times in a table that has no column of zones.
create or replace temp macro table_time(cells, written) as read_time(written);

create or replace temp macro zone_fault(cells, written, time) as null::varchar;
