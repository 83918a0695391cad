-- How the rising-node predictors fare as the windows grow, from
-- `rising --sweep`.
-- One row per sweep, window, model, list length and metric.
--   sweep: future (the past window is fixed) or both (past equals future).
--   future_days: The future window in days, a month counting 30.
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
-- Example: from rising_sweep where n = 100 and metric = 'precision'
create or replace view rising_sweep as
with sweeps as (
    select 'future' as sweep, *
    from internal.rising_records('internal.rising_sweep_future')
    union all
    select 'both', * from internal.rising_records('internal.rising_sweep_both')
)

select
    sweep,
    past,
    future,
    epoch(internal.window_of(future)) / 86400 as future_days,
    model, n, metric, mean, cutoffs,
    mean_low, mean_high, gain, gain_low, gain_high, risers
from sweeps
order by sweep, n, metric, future_days, model;
