-- The intervals whose edges the lists of $targets read, and the weight of each
-- in every sum. `active` counts the intervals with any edge, at a half-life
-- of 4. Of the edges `within` the --window, those `leaving` are not in the
-- predicted graph.
select
    interval_id,
    interval_id - lag as past_id,
    pow(0.5, (lag - 1) * 64) as edges_1_64,
    pow(0.5, (lag - 1) * 16) as edges_1_16,
    pow(0.5, (lag - 1) * 4) as edges_1_4,
    pow(0.5, lag - 1) as edges_1,
    pow(0.5, (lag - 1) / 4) as edges_4,
    pow(0.5, (lag - 1) / 16) as edges_16,
    edges_4 as active,
    lag <= window_size as "within",
    "within" and lag > window_size - round(1 + $ahead - $passed) as leaving
from query_table($targets), range(1, 25) as lags (lag), internal.config
order by interval_id, lag;
