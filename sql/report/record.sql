-- How each model did when asked as far into earlier intervals, as far ahead.
select
    measure,
    model,
    max(mean) filter (metric = 'precision') as precision,
    max(mean) filter (metric = 'ndcg') as ndcg,
    max(gain) filter (metric = 'ndcg') as gain,
    max(gain_low) filter (metric = 'ndcg') as gain_low,
    max(gain_high) filter (metric = 'ndcg') as gain_high,
    max(intervals) filter (metric = 'ndcg') as intervals
from forecast_record
where $any_measure and metric in ('precision', 'ndcg')
group by measure, model
order by measure, ndcg desc, model;
