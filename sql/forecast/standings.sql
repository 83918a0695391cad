-- The leaderboard of $records for some measures and metrics, without the models
-- $left_out. A gain over $baseline is shown only once it can be bounded.
with scored as (
    select measure, metric, model, cutoff, value, overlap
    from query_table($records)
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
from internal.track_records('scored', $baseline) as records
where model not in $left_out
order by
    list_position($measures, measure),
    list_position($metrics, metric),
    sees_future,
    records.gain desc,
    mean desc,
    model;
