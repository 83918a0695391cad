-- A relation like `forecast_record`, with NDCG and its gain beside precision.
-- One row per measure and model.
create or replace macro internal.headline_records(records) as table
select
    measure,
    model,
    max(mean) filter (metric = 'precision') as precision,
    max(mean) filter (metric = 'ndcg') as ndcg,
    max(columns('^(gain|intervals)')) filter (metric = 'ndcg')
from query_table(records)
group by measure, model;
