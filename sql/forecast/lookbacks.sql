-- The intervals whose scores the learned model reads: the last 24, and one a
-- season ago. A season is a day of shorter intervals, a week of days, or else
-- a year. `targets` names a relation of (measure, interval_id). The lists are
-- numbered, since joins on names take twice as long.
-- One row per measure, interval and past interval.
create or replace macro internal.lookbacks(targets) as table
with calendar as (
    select
        round(case
            when grid['months'] > 0 then 12 / grid['months']
            when grid['micros'] < 86_400e6 then 86_400e6 / grid['micros']
            when grid['micros'] < 604_800e6 then 604_800e6 / grid['micros']
            else 365.25 * 86_400e6 / grid['micros']
        end)::integer as season
    from internal.grid
),

lags as (
    select season, unnest(list_distinct(range(1, 25) || [season])) as lag
    from calendar
)

select
    measure,
    interval_id,
    (interval_id - lag)::integer as past_id,
    dense_rank() over (order by measure, interval_id)::integer as list_id,
    dense_rank() over (order by measure, past_id)::integer as past_list,
    (lag = 1)::double as is_last,
    (lag = 2)::double as is_second_last,
    (lag = season)::double as is_season,
    pow(0.5, lag) as decay_1,
    pow(0.5, lag / 4) as decay_4,
    pow(0.5, lag / 16) as decay_16
from query_table(targets), lags
where lag > 0;
