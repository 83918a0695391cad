-- The events of `span` as they form graphs: without self-loops, and under
-- --undirected once each way.
-- One row per event and direction.
create or replace macro internal.links_in(span) as table
select * replace (
    if(is_reversed, target_id, source_id) as source_id,
    if(is_reversed, source_id, target_id) as target_id
)
from (from internal.events_in(span) where source_id <> target_id), (
    select unnest(if(undirected, [false, true], [false])) as is_reversed
    from internal.config
);
