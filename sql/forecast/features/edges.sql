-- How many edges each of the $candidates received (series 0) and sent (1) in
-- each of the 24 stretches before its list, decayed to the stretch's end from
-- each edge's last event, at half-lives of 1/64 to 16 intervals.
with recent as not materialized (
    from internal.aged_events($targets, $sizes, $passed, 24)
),

-- A node's events are kept for runs of 32 stretches, of which a list reads two.
asked as materialized (
    select distinct
        (node_id::bigint << 32) + (interval_id - unnest([1, 24])) // 32
    from query_table($candidates)
),

-- As semi joins, these tests would hash the events, which DuckDB takes for few.
ends as (
    select 0 as series, past_id, target_id as node_id, source_id, weight, age
    from recent
    where ((target_id::bigint << 32) + past_id // 32 in (from asked)) is true
    union all
    select 1, past_id, source_id, target_id, weight, age
    from recent
    where ((source_id::bigint << 32) + past_id // 32 in (from asked)) is true
),

links as (
    select
        series,
        past_id,
        node_id,
        if((select weighted from internal.config), sum(weight), max(weight))
            as weight,
        min(age) as age
    from ends
    group by series, past_id, node_id, source_id
)

select
    series,
    past_id,
    node_id,
    sum(weight) as amount,
    sum(weight * exp(ln(0.5) * age * 64)) as edges_1_64,
    sum(weight * exp(ln(0.5) * age * 16)) as edges_1_16,
    sum(weight * exp(ln(0.5) * age * 4)) as edges_1_4,
    sum(weight * exp(ln(0.5) * age)) as edges_1,
    sum(weight * exp(ln(0.5) * age / 4)) as edges_4,
    sum(weight * exp(ln(0.5) * age / 16)) as edges_16,
    true as active
from links
group by series, past_id, node_id;
