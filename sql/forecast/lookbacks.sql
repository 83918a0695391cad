-- The intervals whose scores the learned model reads: the last 24, the one a
-- season before the predicted one, and what has `passed` of the list's own,
-- which counts by that share. `targets` names a relation of (measure,
-- interval_id). The lists are numbered, since joins on names take twice as
-- long.
-- One row per measure, interval and past interval.
create or replace macro internal.lookbacks(targets, passed, ahead) as table
with lags as (
    select
        season - ahead % season as season_lag,
        unnest(list_distinct(range(0, 25) || [season_lag])) as lag,
        if(lag = 0, passed, 1) as part
    from internal.season
)

select
    measure,
    interval_id,
    (interval_id - lag)::integer as past_id,
    dense_rank() over (order by measure, interval_id)::integer as list_id,
    dense_rank() over (order by measure, past_id, lag = 0)::integer
        as past_list,
    (lag = 0)::double as is_so_far,
    (lag = 1)::double as is_last,
    (lag = 2)::double as is_second_last,
    (lag = season_lag)::double as is_season,
    part * pow(0.5, lag) as decay_1,
    part * pow(0.5, lag / 4) as decay_4,
    part * pow(0.5, lag / 16) as decay_16
from query_table(targets), lags
where part > 0;
