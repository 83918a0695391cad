-- Each model's record: its NDCG against that of `previous`, and its precision.
with scored as (
    from internal.complete_records
    where $any_measure and metric in ('precision', 'ndcg')
)

select
    measure,
    model,
    internal.sees_future(model) as sees_future,
    max(mean) filter (metric = 'precision') as precision,
    max(mean) filter (metric = 'ndcg') as ndcg,
    max(gain) filter (metric = 'ndcg') as gain,
    max(gain_low) filter (metric = 'ndcg') as gain_low,
    max(gain_high) filter (metric = 'ndcg') as gain_high,
    max(cutoffs) filter (metric = 'ndcg') as intervals
from internal.track_records('scored', 'previous')
group by measure, model
qualify row_number() over (partition by measure order by ndcg desc, model) <= 8
    or model = 'previous'
order by measure, sees_future, ndcg desc, model;
