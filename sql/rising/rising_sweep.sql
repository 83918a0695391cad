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
-- Example: from rising_sweep where n = 100 and metric = 'precision'
create or replace view rising_sweep as
select
    replace(result, 'rising_sweep_', '') as sweep,
    past,
    future,
    epoch(internal.window_of(future)) / 86400 as future_days,
    model,
    n,
    metric,
    avg(value order by cutoff) as mean,
    count(value) as cutoffs
from internal.kept_rising_quality
semi join internal.fresh using (result)
where result <> 'rising_backtest'
group by result, past, future, model, n, metric
order by sweep, n, metric, future_days, model;
