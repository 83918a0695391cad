-- The leaderboard of a relation like `internal.rising_backtest`. Cutoffs that
-- lie closer than the future window is long share their outcomes. For risers
-- the baseline is pbp, by which recent growth goes on.
-- One row per pair of windows, list length, metric and model.
create or replace macro internal.rising_records(quality) as table
with task as (
    select
        (epoch(max(cutoff)) - epoch(min(cutoff)))
            / nullif(count(distinct cutoff) - 1, 0) as step,
        bool_or((plan ->> 'risers')::boolean) as risers
    from query_table(quality)
),

scores as materialized (
    select
        past, future, n, metric, model, cutoff, value, risers,
        greatest(epoch(internal.window_of(future)) / step, 1) as overlap
    from query_table(quality), task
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
from internal.track_records(
    'scores', (select if(risers, 'pbp', 'in_degree') from task)
) as records
left join internal.margins('errors')
    on record = {future: future, n: n, metric: metric, model: model};
