-- What the graph gains before $until, and when, in microseconds: each pair at
-- its first event or, under --weighted, more weight at each of its times.
select
    source_id,
    target_id,
    epoch_us(min(time)) as since,
    if(any_value(weighted), sum(weight), 1) as weight
from internal.graph_events, internal.config
where time < make_timestamptz($until::bigint)
group by source_id, target_id, if(weighted, time, null)
order by source_id;
