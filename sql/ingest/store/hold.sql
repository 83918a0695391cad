-- What every edge list now has at the touched instants, $since to $until.
-- One row per load and distinct row.
create or replace temp table held_rows as
select * exclude (n), sum(n)::integer as n
from (
    from internal.rows_of_lists(
        make_timestamptz($since::bigint), make_timestamptz($until::bigint)
    )
    union all
    from changed_rows
)
semi join touched_times using (time)
group by all
having sum(n) > 0;
