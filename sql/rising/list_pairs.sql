-- Each pair before $until, with the time it first occurred, in microseconds.
select source_id, target_id, epoch_us(min(time))::double as since
from internal.graph_events
where time < make_timestamptz($until::bigint)
group by source_id, target_id;
