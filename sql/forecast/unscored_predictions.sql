-- Why rows of `predictions` are not scored.
-- One row per measure without scores, and per model made for other intervals.
create or replace view internal.unscored_predictions as
select
    'predictions' as task,
    measure as subject,
    'pending' as state,
    count(distinct interval_start) as intervals,
    'this measure is not computed' as detail,
    'dyncent compute DB --measures ' || measure as command
from main.predictions
anti join internal.scored using (measure)
group by measure
union all
select
    'predictions',
    model || ' on ' || measure,
    'not scored',
    count(distinct interval_start),
    coalesce(
        'made for intervals of ' || length || ' in ' || zone,
        'inserted before an interval was set: delete and insert them again'
    ),
    'dyncent set DB --interval ' || length || ' --time-zone ' || zone
from internal.placed_predictions
where not is_on_grid
group by model, measure, length, zone;
