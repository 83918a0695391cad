-- What `top` needs to know around $interval_id: the lengths of lists, which
-- interval is now, how many its graph covers from when, and, if it is the
-- newest, what part of it has passed.
select
    top_k,
    list_depth,
    (select interval_id from current_interval),
    coalesce(graphs.interval_id - first_id + 1, 1),
    strftime(internal.start_of(first_id, grid), '%Y-%m-%d %H:%M'),
    newest.passed
from internal.config
cross join internal.grid
left join internal.graphs on graphs.interval_id = $interval_id
left join internal.newest_interval as newest
    on newest.interval_id = $interval_id;
