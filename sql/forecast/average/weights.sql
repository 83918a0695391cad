-- How much each of the last 16 intervals weighs in the moving averages of
-- $interval_ids: by a half-life of two, times its events, so that a few stray
-- ones count for little.
select
    list_id as interval_id,
    past_id,
    events * pow(0.5, lag / 2)
        / sum(events * pow(0.5, lag / 2)) over (partition by list_id) as mean
from unnest($interval_ids::integer[]) as lists (list_id)
cross join range(1, 17) as lags (lag)
join (select interval_id as past_id, events from internal.event_counts)
    on past_id = list_id - lag
order by list_id, lag;
