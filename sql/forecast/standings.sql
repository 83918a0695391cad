-- The leaderboard for some measures and metrics, without the models $left_out.
-- A gain is shown only once there is enough history to bound it.
with scored as (
    from internal.complete_records
    where measure in $measures and metric in $metrics
)

select
    measure,
    metric,
    model,
    mean,
    if(gain_low is null, null, gain) as gain,
    gain_low,
    gain_high,
    cutoffs as intervals,
    internal.sees_future(model) as sees_future
from internal.track_records('scored', 'previous') as records
where model not in $left_out
order by
    list_position($measures, measure),
    list_position($metrics, metric),
    sees_future,
    records.gain desc,
    mean desc,
    model;
