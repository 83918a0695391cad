-- Moves `staged_edges` to `pending_edges`. The loads from $load_id on have as
-- many of its rows each as $rows says, in their order.
create temp table if not exists pending_edges as
select *, 0 as load_id from staged_edges limit 0;

set variable first_staged = (select min(rowid) from staged_edges);

insert into pending_edges by name
with sizes as (
    select $load_id + nth - 1 as load_id, n, sum(n) over (order by nth) as stop
    from unnest($rows::bigint[]) with ordinality as given (n, nth)
),

places as (
    select load_id, unnest(range((stop - n)::bigint, stop::bigint)) as place
    from sizes
)

select staged_edges.*, load_id
from staged_edges
join places on place = staged_edges.rowid - getvariable('first_staged');

drop table staged_edges;
