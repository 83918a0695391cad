-- The intervals whose shares the lists of $targets read, and the weight of each
-- in every sum: the last 24, the one a season before the predicted one, and
-- what has $passed of the list's own, which counts by that part. `latest` and
-- `record` choose the candidates. The rest are features. `past_id` is twice an
-- interval's id for the whole of it, and one more for its first part.
with lags as (
    select
        season - $ahead % season as season_lag,
        unnest(list_distinct(range(0, 25) || [season_lag])) as lag,
        if(lag = 0, $passed, 1)::double as part
    from internal.season
)

select
    interval_id,
    2 * (interval_id - lag) + (lag = 0)::integer as past_id,
    lag = 0 as share_so_far,
    lag = 1 as share_last,
    lag = 2 as share_second_last,
    lag = season_lag as share_season_ago,
    part * pow(0.5, lag) as share_mean_1,
    part * pow(0.5, lag / 4) as share_mean_4,
    part * pow(0.5, lag / 16) as share_mean_16,
    share_mean_4 as times_on_top,
    lag <= 1 as latest,
    share_mean_1 + share_mean_16 / 4 as record
from query_table($targets), lags
where part > 0
order by interval_id, lag;
