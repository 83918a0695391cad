-- Every event that counts.
-- One row per event.
create or replace view internal.selected_events as
with all_time as (from internal.open_ended)

from internal.events_in('all_time');
