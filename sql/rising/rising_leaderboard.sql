-- How well each predictor has named the nodes that went on to gain most, in
-- the last `rising --backtest`.
-- One row per model, list length and metric.
--   n: The length of the lists compared; kendall_tau is the same at each.
--   metric: precision, novelty, auc or kendall_tau.
--   past: The window that counts as recent.
--   future: The window whose gain is predicted.
--   mean: The metric's mean over the cutoffs.
--   cutoffs: How many cutoffs gave the metric a value.
--   mean_low: The lower end of the mean's 95% confidence interval.
--   mean_high: Its upper end; both are null with too few independent cutoffs.
--   gain: The mean over that of in_degree (for risers, pbp), minus 1.
--   gain_low: The lower end of the gain's 95% confidence interval.
--   gain_high: Its upper end.
--   risers: Whether the task was to name risers, with --risers.
-- Example: from rising_leaderboard where n = 100 and metric = 'precision'
create or replace view rising_leaderboard as
select
    model, n, metric, mean, cutoffs, past, future,
    mean_low, mean_high, gain, gain_low, gain_high, risers
from internal.rising_records('internal.rising_backtest')
order by n, metric, mean desc, model;
