-- How each trial of the last `dyncent sweep` did over all intervals. A trial
-- that diverged has nulls.
-- One row per trial, measure and metric.
--   trial: The trial's number, in the order they were made.
--   parameter: The parameter that the trial varies.
--   setting: The value that the trial gives it.
--   measure: links, or the centrality measure on the predicted graph.
--   metric: precision or recall for links; ndcg at top_k for a measure.
--   mean: The metric's mean for sgd.
--   lowest: Its value in the worst interval.
--   highest: Its value in the best interval.
--   baseline: Its mean for edgebank (links) or previous (a measure).
--   intervals: How many intervals the mean is of.
--   sgd: All of the trial's parameters, as the setting of this name.
--   top_links: How many pairs the trial predicts for an interval.
--   gain: The mean over the baseline's in the same intervals, minus 1.
--   gain_low: The lower end of the gain's 95% confidence interval.
--   gain_high: The upper end of the gain's 95% confidence interval.
-- Example: from sweep_results where metric = 'precision'
create or replace view sweep_results as
with scores as (
    select
        trial, parameter, setting, measure, metric, sgd, top_links,
        interval_id as cutoff,
        if(measure = 'links', 1, window_size) as overlap,
        unnest(['sgd', 'baseline']) as model,
        unnest([value, baseline]) as value
    from main.sweep_quality, internal.config
)

select
    trial,
    parameter,
    setting,
    measure,
    metric,
    mean,
    lowest,
    highest,
    max(mean) filter (model = 'baseline')
        over (partition by trial, measure, metric) as baseline,
    cutoffs as intervals,
    sgd,
    top_links,
    gain,
    gain_low,
    gain_high
from internal.track_records('scores', 'baseline')
qualify model = 'sgd'
order by trial, measure <> 'links', measure, metric;
