-- How many rows the edge lists in `equal_rows` have, from $since to $until.
-- One row per load and instant, with its rows up to that instant.
create or replace temp table list_instants as
select
    load_id,
    time,
    sum(sum(n)) over (partition by load_id order by time) as so_far
from (
    from internal.rows_of_lists(
        make_timestamptz($since::bigint), make_timestamptz($until::bigint)
    )
    union all
    from changed_rows
)
semi join equal_rows using (load_id)
group by load_id, time;
