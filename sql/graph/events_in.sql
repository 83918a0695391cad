-- The events that count: the chosen ones in both `span` and the study period.
-- One row per event.
create or replace macro internal.events_in(span) as table
with both_spans as (
    select
        greatest(asked.span_from, bounds.span_from) as span_from,
        least(asked.span_to, bounds.span_to) as span_to
    from query_table(span) as asked, internal.bounds
)

from internal.chosen_events('both_spans');
