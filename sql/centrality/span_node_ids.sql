-- The lowest id in any graph, and the count of ids from it to the highest.
select
    coalesce(min(least(source_id, target_id)), 0) as lowest,
    coalesce(max(greatest(source_id, target_id))::bigint - lowest + 1, 0)
from internal.graph_events;
