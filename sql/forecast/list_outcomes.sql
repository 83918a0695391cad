-- Each place in the $lists of $interval_ids, for the $series of (series, model,
-- measure): what its chance and range are worked out from, and its true score
-- $ahead intervals later. An interval in which no node scores has no truth.
-- A list's `level` is the mean score to expect in the top k: that of the last
-- whole interval, and that $so_far times the `growth` that lately followed.
with places as materialized (
    select series, measure, interval_id, rank, node_id, score
    from query_table($lists)
    join query_table($series) using (model, measure)
    where interval_id in (select unnest($interval_ids))
),

lists as materialized (
    select series, measure, interval_id, avg(score) as mean_score
    from places
    group by all
),

tops as materialized (
    select
        measure,
        interval_id,
        avg(score) as mean,
        internal.lowest_tie(coalesce(max(score) filter (rank = $top_k), 0))
            as bar
    from internal.top_lists
    where rank <= $top_k and measure in $measures
    group by all
),

begun as (
    select measure, interval_id, avg(score) as mean_so_far
    from query_table($so_far)
    where rank <= $top_k
    group by all
),

levels as (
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
    full join (select distinct measure, interval_id from lists)
        using (measure, interval_id)
    left join begun using (measure, interval_id)
    window by_time as (partition by measure order by interval_id)
),

seasons as (
    select
        measure, interval_id + season - $ahead % season as interval_id, mean
    from tops, internal.season
),

outlooks as materialized (
    select
        series, interval_id, mean_score, mean_before, growth, level, mean, bar
    from lists
    join levels using (measure, interval_id)
    left join seasons using (measure, interval_id)
    left join (
        select measure, interval_id - $ahead as interval_id, bar from tops
    ) using (measure, interval_id)
),

known as not materialized (
    select
        measure, interval_id - $ahead as interval_id, node_id, score, 0 as kind
    from internal.scores
    where scores.interval_id between list_min($interval_ids) + $ahead
        and list_max($interval_ids) + $ahead
    union all
    select measure, interval_id + 1, node_id, score, 1 from internal.top_lists
    union all
    select measure, interval_id, node_id, score, 2 from query_table($so_far)
),

-- As a join, this would hash every score, and not the places.
scores as materialized (
    select
        measure,
        interval_id,
        node_id,
        max(score) filter (kind = 0) as actual,
        max(score) filter (kind = 1) as last,
        max(score) filter (kind = 2) as so_far
    from known
    where measure in $measures
        and (internal.node_key(interval_id, node_id) in (
            select internal.node_key(own.interval_id, own.node_id)
            from places as own
        )) is true
    group by all
)

select
    series,
    interval_id,
    rank,
    ln(rank / $top_k) as depth,
    score / mean_score as lead,
    coalesce(level, 'nan') as level,
    coalesce(mean_before, 'nan') as last_level,
    coalesce(last / mean_before, 0) as last,
    coalesce(so_far, 0) as so_far,
    coalesce(growth, 0) as growth,
    coalesce(ln(mean / level), 0) as seasonal,
    coalesce(actual, 0) as actual,
    coalesce(actual > 0 and actual >= bar, false) as is_hit,
    bar is not null as has_truth
from places
left join scores using (measure, interval_id, node_id)
join outlooks using (series, interval_id)
order by series, interval_id, rank;
