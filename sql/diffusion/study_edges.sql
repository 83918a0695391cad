-- The events of every kind in the study period, without excluded nodes.
-- One row per event.
create or replace view internal.study_edges as
select included_edges.*
from internal.included_edges
join internal.bounds on time >= span_from and time < span_to;
