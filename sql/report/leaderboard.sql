-- Each model's record: its NDCG against that of `previous`, and its precision.
with scored as (
    from internal.complete_records
    where $any_measure and metric in ('precision', 'ndcg')
),

records as (
    select * rename (cutoffs as intervals)
    from internal.track_records('scored', 'previous')
)

select *, internal.sees_future(model) as sees_future
from internal.headline_records('records')
order by measure, sees_future, ndcg desc, model;
