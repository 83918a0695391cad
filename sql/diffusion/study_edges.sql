-- The events of every kind in the study period, without excluded nodes.
-- One row per event.
create or replace view internal.study_edges as
select edges.*
from main.edges
join internal.bounds on time >= span_from and time < span_to
where internal.neither_excluded(source_id, target_id) is true;
