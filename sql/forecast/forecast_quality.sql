-- How each predicted list fared at k = top_k, as far as `backtest` is up to
-- date, and likewise the lists in `predictions`.
-- One row per model, measure, interval and metric.
--   metric: precision, recall, cg, dcg, ndcg, dcg_exp, ndcg_exp, rbp, nrbp,
--     err or kendall_tau.
--   value: The metric's value; kendall_tau is null when every pair ties.
--   sees_future: True for an oracle, which is a yardstick and no forecast.
-- Example: from forecast_quality where metric = 'ndcg' and model = 'learned'
create or replace view forecast_quality as
with own_predictions as (from internal.own_predictions)

select
    model,
    measure,
    interval_id,
    internal.start_of(interval_id, grid) as interval_start,
    metric,
    value,
    internal.sees_future(model) as sees_future,
    timezone(grid['zone'], interval_start) as local_start
from internal.list_quality
semi join internal.backtest_intervals using (interval_id)
cross join internal.grid
union all
select
    model, measure, interval_id, interval_start, metric, value, false,
    timezone(grid['zone'], interval_start)
from main.ranking_metrics(
    'own_predictions', (select top_k from internal.config)
), internal.grid;
