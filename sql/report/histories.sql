-- The positive scores and the places of the nodes that matter most. First come
-- the lists of now and of the peak, then the other listed nodes by their worth
-- for the room that they take, and then the rest. Where the report does not
-- read the events, only the first 100 places are known.
-- One row per node.
--   history: JSON: for each measure, a list of [interval_id, score, place].
with listed as materialized (
    from internal.top_lists where $listed
),

worths as (
    select
        node_id,
        case
            when bool_or(rank <= $depth and interval_id in ($now_id, $peak_id))
                then 1
            when min(rank) <= $depth then 2
        end as tier,
        sum(if(measure = $measure, 5, 1) / rank ^ 2) as worth
    from listed
    group by node_id
),

sizes as (
    select node_id, count(*) as size
    from internal.core_scores
    where $listed
        and ($is_tiny or node_id in (select node_id from worths))
    group by node_id
),

held as materialized (
    select node_id, node, side, label
    from sizes
    join nodes using (node_id)
    left join worths using (node_id)
    qualify sum(size) over (
        order by
            node is distinct from $wanted, tier,
            if(tier = 2, worth / size, worth) desc, size desc, node_id
    ) <= if(tier is null, 0.5, 1) * $most_scores
),

scores as not materialized (
    from internal.scores where score > 0 and $listed
),

levels as (
    select
        measure,
        interval_id,
        score,
        sum(count(*)) over best_first - count(*) as above,
        score < internal.lowest_tie(lag(score) over best_first) as is_lower
    from scores
    where $read
    group by measure, interval_id, score
    window best_first as (partition by measure, interval_id order by score desc)
),

places as (
    select
        measure,
        interval_id,
        score,
        1 + max(if(is_lower, above, 0)) over (
            partition by measure, interval_id order by score desc
        ) as place
    from levels
),

series as (
    select
        node_id,
        measure,
        list_sort(list(concat(
            '[', interval_id, ',', printf('%.6g', scores.score), ',',
            coalesce(coalesce(places.place, listed.place)::varchar, 'null'), ']'
        ))) as points
    from (from scores semi join held using (node_id)) as scores
    left join places using (measure, interval_id, score)
    left join listed using (measure, interval_id, node_id)
    group by node_id, measure
),

histories as (
    select
        node_id,
        list_sort(list(concat(
            to_json(measure), ':[', array_to_string(points, ','), ']'
        ))) as parts
    from series
    group by node_id
)

select
    node,
    side,
    label,
    concat('{', array_to_string(parts, ','), '}')::json as history
from held
left join histories using (node_id)
order by node, side, node_id;
