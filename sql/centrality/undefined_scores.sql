-- Measures that have no scores in some intervals, and why.
-- One row per measure and reason.
create or replace view internal.undefined_scores as
select
    'compute' as task,
    measure as subject,
    'undefined' as state,
    count(*) as intervals,
    min(note) as detail
from internal.scored
where note <> 'sampled'
-- Reasons that differ only in a figure share a row.
group by measure, regexp_replace(note, '[\d.,]+', '', 'g');
