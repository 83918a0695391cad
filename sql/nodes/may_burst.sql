-- Whether a node in $asked has an hour that would stand out even against none.
select count(*) > 0
from (
    select 1
    from internal.study_edges, internal.grid
    where (target_id in (select node_id from query_table($asked))) is true
    group by
        target_id, date_trunc('hour', internal.wall_clock(time, grid['zone']))
    having internal.stands_out(count(*), 0, $threshold::double)
);
