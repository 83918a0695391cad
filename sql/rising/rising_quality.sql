-- How each predictor did at each cutoff of the last `rising --backtest`.
-- One row per model, cutoff, list length and metric.
--   cutoff: The time that parts what a predictor sees from what it predicts.
--   n: The length of the lists compared; kendall_tau is the same at each.
--   metric: precision, novelty, auc or kendall_tau.
--   past: The window that counts as recent.
--   future: The window whose gain is predicted.
--   value: The metric's value; null when it has nothing to count.
--   pbp_lambda: How much of the older count pbp took away.
--   tbp_gamma: The decay per day in tbp and rbndm; null for 1.8/past.
--   damping: PageRank's chance of following an edge.
--   risers: Whether the task was to name risers, with --risers.
-- Example: from rising_quality where n = 100 and metric = 'novelty'
create or replace view rising_quality as
select
    model, cutoff, n, metric, value, past, future,
    (plan ->> 'pbp_lambda')::double as pbp_lambda,
    (plan ->> 'tbp_gamma')::double as tbp_gamma,
    (plan ->> 'damping')::double as damping,
    (plan ->> 'risers')::boolean as risers
from internal.rising_backtest
order by model, cutoff, n, metric;
