-- Each model's track record, beside that of `previous`. The bounds allow for
-- dependence between intervals, as under --window. A record is left out
-- while `status` lists work on any of its intervals. A measure's models are
-- compared on the intervals that they all have, if those are three or more.
-- One row per model, measure and metric.
--   metric: As in `forecast_quality`; ndcg is the headline.
--   mean: The metric's mean over the scored intervals.
--   gain: The model's mean over that of `previous` on the same intervals,
--     minus 1; null unless that of `previous` is positive.
--   gain_low: The lower end of the gain's 95% confidence interval; null with
--     fewer than three intervals.
--   gain_high: Its upper end.
--   intervals: How many intervals were scored.
--   sees_future: True for an oracle, which is a yardstick and no forecast.
-- Example: from leaderboard where metric = 'ndcg'
create or replace view leaderboard as
with scored as (from internal.complete_records)

select
    model, measure, metric, mean, gain, gain_low, gain_high,
    cutoffs as intervals,
    internal.sees_future(model) as sees_future
from internal.track_records('scored', 'previous')
order by measure, metric, sees_future, gain desc, mean desc, model;
