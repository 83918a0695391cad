-- The events of `span` that the link predictors learn from.
-- One row per event, and per direction if pairs are the same both ways.
create or replace macro internal.link_events(span) as table
select
    internal.interval_of(time, grid) as interval_id, source_id, target_id, time
from internal.links_in(span), internal.grid
where not is_reversed or (select is_symmetric from internal.link_shape);
