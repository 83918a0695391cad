-- The measures in `predictions` that have no scores to be judged against.
-- One row per measure.
create or replace view internal.pending_predictions as
select
    'predictions' as task,
    measure as subject,
    'pending' as state,
    count(distinct interval_start) as intervals,
    'this measure is not computed' as detail,
    'dyncent compute DB --measures ' || measure as command
from main.predictions
anti join internal.scored using (measure)
group by measure;
