-- How many edges a node received and sent before an interval, decayed by the
-- exact time of each edge's last event at half-lives of 1/64 to 16 intervals.
-- An edge counts for less in a busier interval. `active` counts the intervals
-- with any edge, at a half-life of 4. With --window, `leaving` is the part of
-- the edges that the graph `steps` intervals on has dropped. `candidates` names
-- a relation with the columns (interval_id, node_id), and `recent` one of
-- `internal.aged_events`.
-- One row per interval, candidate and direction with any recent edge.
create or replace macro internal.edge_features(candidates, recent, steps)
as table
with asked as materialized (
    select distinct interval_id, node_id from query_table(candidates)
),

-- As semi joins, these tests would hash the events, which DuckDB takes for few.
ends as (
    select past_id, true as is_in, target_id as node_id, source_id, weight, age
    from query_table(recent)
    where (target_id in (select asked.node_id from asked)) is true
    union all
    select past_id, false, source_id, target_id, weight, age
    from query_table(recent)
    where (source_id in (select asked.node_id from asked)) is true
),

links as (
    select
        past_id,
        is_in,
        node_id,
        if((select weighted from internal.config), sum(weight), max(weight))
            as weight,
        min(age) as age
    from ends
    group by past_id, is_in, node_id, source_id
),

by_interval as (
    select
        past_id,
        is_in,
        node_id,
        sum(weight) as plain,
        sum(weight * exp(ln(0.5) * age * 64)) as edges_1_64,
        sum(weight * exp(ln(0.5) * age * 16)) as edges_1_16,
        sum(weight * exp(ln(0.5) * age * 4)) as edges_1_4,
        sum(weight * exp(ln(0.5) * age)) as edges_1,
        sum(weight * exp(ln(0.5) * age / 4)) as edges_4,
        sum(weight * exp(ln(0.5) * age / 16)) as edges_16
    from links
    group by all
),

decays as materialized (
    select
        lag::integer as lag,
        pow(0.5, (lag - 1) * 64) as decay_1_64,
        pow(0.5, (lag - 1) * 16) as decay_1_16,
        pow(0.5, (lag - 1) * 4) as decay_1_4,
        pow(0.5, lag - 1) as decay_1,
        pow(0.5, (lag - 1) / 4) as decay_4,
        pow(0.5, (lag - 1) / 16) as decay_16,
        (lag between window_size - steps + 1 and window_size)::double
            as is_leaving,
        (lag <= window_size)::double as is_within
    from range(1, 25) as lags (lag), internal.config
),

lookbacks as materialized (
    select interval_id, node_id, lag, interval_id - lag as past_id
    from asked, decays
)

select
    interval_id,
    node_id,
    is_in,
    sum(edges_1_64 * decay_1_64) as edges_1_64,
    sum(edges_1_16 * decay_1_16) as edges_1_16,
    sum(edges_1_4 * decay_1_4) as edges_1_4,
    sum(edges_1 * decay_1) as edges_1,
    sum(edges_4 * decay_4) as edges_4,
    sum(edges_16 * decay_16) as edges_16,
    sum(decay_4) as active,
    sum(plain * is_leaving) / nullif(sum(plain * is_within), 0) as leaving
from lookbacks
join by_interval using (past_id, node_id)
join decays using (lag)
group by interval_id, node_id, is_in;
