-- How each trial of the last `dyncent sweep` did in each interval.
-- One row per trial, measure, metric and scored interval.
--   trial: The trial's number, in the order they were made.
--   parameter: The parameter that the trial varies.
--   setting: The value that the trial gives it.
--   measure: links, or the centrality measure on the predicted graph.
--   metric: precision or recall for links; ndcg at top_k for a measure.
--   value: The metric's value for sgd.
--   baseline: Its value for edgebank (links) or previous (a measure).
--   sgd: All of the trial's parameters, as the setting of this name.
--   top_links: How many pairs the trial predicts for an interval.
-- Example: from sweep_quality where parameter = 'negatives'
create or replace view sweep_quality as
select
    trial,
    parameter,
    setting,
    measure,
    metric,
    cutoff as interval_id,
    internal.start_of(cutoff, grid) as interval_start,
    if(diverged, null, value) as value,
    baseline,
    sgd,
    top_links,
    timezone(grid['zone'], interval_start) as local_start
from internal.sweep_trials
join internal.sweep_scores using (sgd, top_links)
cross join internal.grid
order by trial, measure, metric, cutoff;
