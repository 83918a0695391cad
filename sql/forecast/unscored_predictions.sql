-- Why rows of `predictions` are not scored.
-- One row per measure without scores, and per model made for other intervals.
create or replace view internal.unscored_predictions as
select
    'predictions' as task,
    measure as subject,
    if(is_built_in, 'pending', 'not scored') as state,
    count(distinct interval_start) as intervals,
    if(
        is_built_in,
        'this measure is not computed',
        'no measure of exactly this name is built in or has scores'
    ) as detail,
    if(is_built_in, 'dyncent compute DB --measures ' || measure, null)
        as command
from (
    select *, measure in (from internal.scores_choices) as is_built_in
    from main.predictions
)
anti join internal.scored using (measure)
group by measure, is_built_in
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
