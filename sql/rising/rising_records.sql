-- The leaderboard of a relation like `internal.rising_backtest`. Cutoffs that
-- lie closer than the future window is long share their outcomes.
-- One row per pair of windows, list length, metric and model.
create or replace macro internal.rising_records(quality) as table
with spacing as (
    select
        (epoch(max(cutoff)) - epoch(min(cutoff)))
            / nullif(count(distinct cutoff) - 1, 0) as step
    from query_table(quality)
),

scores as materialized (
    select
        past, future, n, metric, model, cutoff, value,
        greatest(epoch(internal.window_of(future)) / step, 1) as overlap
    from query_table(quality), spacing
),

errors as (
    select
        {future: future, n: n, metric: metric, model: model} as record,
        cutoff,
        overlap,
        value - avg(value) over (partition by record) as error
    from scores
    where value is not null
)

select
    records.*,
    greatest(mean - margin, if(metric = 'kendall_tau', -1, 0)) + 0 * margin
        as mean_low,
    least(mean + margin, 1) + 0 * margin as mean_high
from internal.track_records('scores', 'in_degree') as records
left join internal.margins('errors')
    on record = {future: future, n: n, metric: metric, model: model};
