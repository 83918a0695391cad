-- The loads in this database as the tables of a piece, in which a sheet's name
-- stands for its load. Returns whether the nodes have sides.
create temp view sheets as select load_id, sheet from internal.load_records;

create temp view piece_rows as
select * exclude (load_id, n, nth)
from (
    select *, unnest(range(n)) as nth
    from internal.rows_of_lists(timestamptz '-infinity', timestamptz 'infinity')
)
join sheets using (load_id);

-- A handle has its @. `is_shown` tells a name in an export.
create temp view piece_names as
with names as (
    select node_id as key, node as name, side, false as is_shown from nodes
    union all
    select key, name, side, is_shown from internal.listed_names
),

used as (
    select distinct sheet, unnest([source_id, target_id]) as key from piece_rows
)

from used join names using (key);

create temp view piece_copies as
select * exclude (load_id)
from internal.whole_copies join sheets using (load_id);

create temp view piece_sightings as
select * exclude (load_id) from internal.sightings join sheets using (load_id);

create temp view piece_rejects as
select * exclude (load_id)
from internal.load_rejects join sheets using (load_id);

create temp view piece_minutes as
select
    sheet,
    epoch_us(min(time)) as first_us,
    epoch_us(max(time)) as last_us,
    count(*) as events,
    count(*) filter (is_row) as listed
from (
    select sheet, time, true as is_row from piece_rows
    union all
    select sheet, time, false from piece_copies
)
group by sheet, floor(epoch_us(time) / 60e6);

select (select side is not null from nodes limit 1);
