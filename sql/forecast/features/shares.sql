-- Each listed node's share in the intervals that $weights read: its score above
-- a floor, over the same for the ten best together. The floor is 90% of the
-- last score on the stored top list, so that measures with a high baseline,
-- such as closeness, spread out. Off that list, a share is 0. An odd `past_id`
-- is the first part of an interval, whose top lists are in $so_far. A sum in
-- score_weights.sql adds up the column of its name here, or else `amount`.
with known as (
    select measure, 2 * interval_id::bigint as past_id, rank, node_id, score
    from internal.top_lists
    where interval_id between $first_id and $last_id
    union all
    select measure, 2 * interval_id::bigint + 1, rank, node_id, score
    from query_table($so_far)
),

listed as materialized (
    select list_position($measures, measure) - 1 as series, * exclude (measure)
    from known
    where measure in $measures
        and (past_id in (
            select own.past_id from query_table($weights) as own
        )) is true
),

scales as (
    select
        series,
        past_id,
        top_k,
        0.9 * min(score) as floor,
        sum(score) filter (rank <= 10) - floor * least(count(*), 10) as total,
        internal.lowest_tie(min(score) filter (rank <= top_k)) as bar
    from listed, internal.config
    group by series, past_id, top_k
)

select
    series,
    past_id,
    node_id,
    (score - floor) / total as amount,
    score >= bar as times_on_top,
    rank <= top_k + 40 * (past_id & 1) as latest,
    if(rank <= top_k + 40, amount, 0) as record
from listed
join scales using (series, past_id);
