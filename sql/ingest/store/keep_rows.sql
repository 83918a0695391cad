-- List the held rows at the instants where `edges` cannot stand for them all.
delete from internal.listed_rows where time in (from touched_times);

insert into internal.listed_rows
from held_rows
where time in (
    select time from held_rows where least(source_id, target_id) < 0
    union all
    select time
    from held_rows
    anti join internal.own_spans
        on own_spans.load_id = held_rows.load_id
        and time between since and until
)
order by time;

insert into loose_nodes
select distinct unnest([source_id, target_id]) from changed_rows where n < 0;
