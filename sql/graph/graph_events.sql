-- Every row of `internal.links_in`.
-- One row per event and direction.
create or replace view internal.graph_events as
with all_time as (from internal.open_ended)

select * exclude (is_reversed) from internal.links_in('all_time');
