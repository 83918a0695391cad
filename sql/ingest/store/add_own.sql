-- Store the staged events that `edges` can stand for. The others wait in
-- `changed_rows`.
create or replace temp table sorted_out as
select
    keyed_edges.*,
    (time between since and until) is true
    and least(source_id, target_id) > 0
    and time not in (select time from internal.listed_rows) as is_own
from keyed_edges
left join claims using (load_id);

insert into changed_rows by name
select * exclude (is_own), 1 as n from sorted_out where not is_own;

insert into edges by name
select * exclude (load_id, is_own) from sorted_out where is_own order by time;

drop table sorted_out;
