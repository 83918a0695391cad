-- How each model did when asked as far into earlier intervals, as far ahead.
with records as (
    from forecast_record where $any_measure and metric in ('precision', 'ndcg')
)

from internal.headline_records('records') order by measure, ndcg desc, model;
