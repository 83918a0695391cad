-- The track record of the rows with `is_upcoming`: how each model did when it
-- was asked as far into earlier intervals, and as far ahead.
-- One row per model, measure and metric.
--   baseline: The model that the gain is over, as in `forecast_outlook`.
--   metric: As in `forecast_quality`; ndcg is the headline.
--   mean: The metric's mean over the replayed intervals.
--   gain: That mean over the baseline's, minus 1.
--   gain_low: The lower end of the gain's 95% confidence interval.
--   gain_high: Its upper end.
--   intervals: How many intervals were scored.
-- Example: from forecast_record where metric = 'ndcg'
create or replace view forecast_record as
with task as materialized (
    select
        is_whole,
        if(upcoming_id = newest_id and not is_whole, 'so_far', 'previous')
            as baseline
    from internal.outlook
),

scored as (
    select * exclude (interval_id) from internal.standing_records
    union all by name
    from internal.complete_records where (select is_whole from task)
)

select
    model, measure, baseline, metric, mean, gain, gain_low, gain_high,
    cutoffs as intervals
from internal.track_records('scored', (select baseline from task)), task
where not internal.sees_future(model)
order by measure, metric, gain desc, mean desc, model;
