-- Each model's predicted top lists, past and upcoming, as far as `backtest`
-- is up to date. A list uses only the events before its interval starts.
-- One row per model, measure, interval and rank.
--   interval_start: When the predicted interval starts.
--   score: What the model ranks by; its scale is the model's own.
--   chance: The chance that the node scores at least the k-th best score,
--     calibrated on earlier lists; null while there are fewer than four,
--     or while `status` lists the backtest as pending.
--   is_upcoming: True for the interval that `dyncent forecast` answers for.
--   sees_future: True for an oracle, which is a yardstick and no forecast.
-- Example: from forecasts where is_upcoming and model = 'learned'
create or replace view forecasts as
select
    model,
    measure,
    interval_id,
    internal.start_of(interval_id, grid) as interval_start,
    rank,
    node,
    score,
    chance,
    is_upcoming,
    internal.sees_future(model) as sees_future,
    side,
    label,
    timezone(grid['zone'], interval_start) as local_start
from internal.forecast_lists
left join internal.forecast_chances using (model, measure, interval_id, rank)
join internal.forecast_intervals using (interval_id)
join main.nodes using (node_id)
cross join internal.grid
where is_over or not sees_future
order by model, measure, interval_id, rank;
