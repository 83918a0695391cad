-- Each model's predicted top lists, past and upcoming, as far as `backtest`
-- is up to date. A past list uses only the events before its interval starts;
-- the upcoming one is made as of the moment in `forecast_outlook`.
-- One row per model, measure, interval and rank.
--   interval_start: When the predicted interval starts.
--   score: What the model ranks by; its scale is the model's own.
--   chance: The chance that the node scores at least the k-th best score,
--     calibrated on earlier lists; null while there are fewer than four,
--     or while `status` lists the backtest as pending.
--   expected: The score to expect, in the measure's own unit: as likely to be
--     too high as too low. It is null whenever `chance` is.
--   low: The lower end of the score's 80% range.
--   high: Its upper end.
--   is_upcoming: True for the interval that `dyncent forecast` answers for.
--   sees_future: True for an oracle, which is a yardstick and no forecast.
-- Example: from forecasts where is_upcoming and model = 'learned'
create or replace view forecasts as
with lists as (
    select *, false as is_standing from internal.calibrated_lists
    union all by name
    select *, true as is_standing from internal.standing_lists
)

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
    timezone(grid['zone'], interval_start) as local_start,
    expected,
    low,
    high
from lists
join internal.forecast_intervals using (interval_id, is_standing)
join main.nodes using (node_id)
cross join internal.grid
where is_over or not sees_future
order by model, measure, interval_id, rank;
