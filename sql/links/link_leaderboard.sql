-- Each link predictor's track record, once every interval is scored.
-- One row per model and class.
--   edge_class: One of the five classes, or all for their total.
--   precision: The mean over the intervals with a prediction in the class.
--   recall: The mean over the intervals in which the class occurs.
--   intervals: How many intervals the recall is the mean of.
--   gain: The precision over that of edgebank in the same intervals, minus 1.
--   gain_low: The lower end of the gain's 95% confidence interval.
--   gain_high: The upper end of the gain's 95% confidence interval.
-- Example: from link_leaderboard where edge_class = 'all'
create or replace view link_leaderboard as
with complete as (
    from internal.link_hits
    where model in (
        select model
        from internal.link_hits_done
        group by model
        having count(*) = (select count(*) from internal.backtest_intervals)
    )
),

scores as (from internal.link_metrics('complete'))

select
    model,
    edge_class,
    max(mean) filter (metric = 'precision') as precision,
    max(mean) filter (metric = 'recall') as recall,
    max(cutoffs) filter (metric = 'recall') as intervals,
    max(columns('^gain')) filter (metric = 'precision')
from internal.track_records('scores', 'edgebank')
group by model, edge_class
order by edge_class, model;
