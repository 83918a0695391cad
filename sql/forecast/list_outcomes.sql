-- Each place in the $lists of $interval_ids, for the models and measures in
-- $wanted: what its chance and range are worked out from, and its true score
-- $ahead intervals later. An interval in which no node scores has no truth.
-- A list's `level` is the mean score to expect in the top k: that of the last
-- whole interval, and that $so_far times the `growth` that lately followed.
with places as materialized (
    select *, (interval_id + $ahead)::integer as target_id
    from query_table($lists)
    semi join query_table($wanted) using (model, measure)
    where interval_id in (select unnest($interval_ids))
        and not internal.sees_future(model)
),

tops as materialized (
    select
        measure,
        interval_id,
        avg(score) as mean,
        internal.lowest_tie(coalesce(max(score) filter (rank = $top_k), 0))
            as bar
    from internal.top_lists
    where rank <= $top_k
    group by all
),

begun as (
    select measure, interval_id, avg(score) as mean_so_far
    from query_table($so_far)
    where rank <= $top_k
    group by all
),

levels as materialized (
    select
        measure,
        interval_id,
        lag(mean ignore nulls) over by_time as mean_before,
        geomean(mean / mean_so_far)
            over (by_time rows between 16 preceding and 1 preceding) as growth,
        coalesce(
            pow(mean_so_far * growth / mean_before, sqrt($passed)), 1
        ) * mean_before as level
    from tops
    full join (select distinct measure, interval_id from places)
        using (measure, interval_id)
    left join begun using (measure, interval_id)
    window by_time as (partition by measure order by interval_id)
),

seasons as (
    select
        measure, interval_id + season - $ahead % season as interval_id, mean
    from tops, internal.season
),

truths as (
    select measure, interval_id as target_id, node_id, score as actual
    from internal.scores
    where interval_id between (select min(target_id) from places)
        and (select max(target_id) from places)
),

lasts as (
    select measure, interval_id + 1 as interval_id, node_id, score as last
    from internal.top_lists
),

parts as (
    select measure, interval_id, node_id, score as so_far
    from query_table($so_far)
)

select
    model,
    measure,
    dense_rank() over (order by model, measure) as series,
    interval_id,
    rank,
    ln(rank / $top_k) as depth,
    score / avg(score) over (partition by model, measure, interval_id) as lead,
    coalesce(level, 'nan') as level,
    coalesce(mean_before, 'nan') as last_level,
    coalesce(last / mean_before, 0) as last,
    coalesce(so_far, 0) as so_far,
    coalesce(growth, 0) as growth,
    coalesce(ln(seasons.mean / level), 0) as seasonal,
    coalesce(actual, 0) as actual,
    coalesce(actual > 0 and actual >= bar, false) as is_hit,
    bar is not null as has_truth
from places
join levels using (measure, interval_id)
left join seasons using (measure, interval_id)
left join lasts using (measure, interval_id, node_id)
left join parts using (measure, interval_id, node_id)
left join truths using (measure, target_id, node_id)
left join (select measure, interval_id as target_id, bar from tops)
    using (measure, target_id)
order by series, interval_id, rank;
