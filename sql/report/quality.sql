-- The NDCG of up to 8 models over time. A long history is averaged in equal
-- steps.
select
    measure,
    model,
    sees_future,
    min(interval_start)::timestamp as interval_start,
    avg(value) as ndcg
from forecast_quality
where $any_measure and metric = 'ndcg'
    and interval_id between $first_id and $last_id
group by measure, model, sees_future, (interval_id - $first_id) // $line_step
qualify dense_rank() over (
    partition by measure
    order by model not in ('previous', 'learned', 'homophily_oracle'), model
) <= 8
order by measure, model, interval_start;
