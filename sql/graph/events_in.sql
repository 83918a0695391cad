-- The events that count: the chosen ones, and the edges of the retweet trees
-- that --kinds names, in both `span` and the study period. While those trees
-- are pending, no event is shown rather than only some.
-- One row per event.
create or replace macro internal.events_in(span) as table
with both_spans as materialized (
    select
        greatest(asked.span_from, bounds.span_from) as span_from,
        least(asked.span_to, bounds.span_to) as span_to
    from query_table(span) as asked, internal.bounds
    where not exists (from internal.unbuilt_trees)
)

from internal.chosen_events('both_spans')
union all
select source_id, target_id, time, kind, weight, null
from internal.influence_edges
join both_spans on time >= span_from and time < span_to;
