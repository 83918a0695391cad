-- How well each predictor has named the nodes that went on to gain most, in
-- the last `rising --backtest`.
-- One row per model, list length and metric.
--   n: The length of the lists compared; kendall_tau is the same at each.
--   metric: precision, novelty, auc or kendall_tau.
--   past: The window that counts as recent.
--   future: The window whose gain is predicted.
--   mean: The metric's mean over the cutoffs.
--   cutoffs: How many cutoffs gave the metric a value.
-- Example: from rising_leaderboard where n = 100 and metric = 'precision'
create or replace view rising_leaderboard as
select
    model,
    n,
    metric,
    avg(value order by cutoff) as mean,
    count(value) as cutoffs,
    past,
    future
from main.rising_quality
group by model, n, metric, past, future
order by n, metric, mean desc, model;
