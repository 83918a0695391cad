-- Who entered, rose in, fell in or left the top list in the interval that holds
-- a time; with no time, the current one. Ranks go on below the list, and are
-- null without a positive score. Moves go by the places that ties share. The
-- largest gain in score comes first.
-- One row per node that moved.
-- Example: from movers(by_measure := 'in_degree')
create or replace macro movers(
    at_time := null, by_measure := null
) as table
with asked as materialized (
    select asked.interval_id as now_id, asked.measure as chosen
    from internal.asked_scores(at_time, by_measure)
),

both_graphs as (
    from internal.scores
    where measure = (select chosen from asked)
        and interval_id in (select unnest([now_id - 1, now_id]) from asked)
),

ranks as (from internal.ranked('both_graphs')),

compared as (
    select
        node_id,
        min(rank) filter (interval_id = now_id) as rank_now,
        min(rank) filter (interval_id < now_id) as previous_rank,
        min(place) filter (interval_id = now_id) as place_now,
        min(place) filter (interval_id < now_id) as previous_place,
        coalesce(min(score) filter (interval_id = now_id), 0) as score_now,
        coalesce(min(score) filter (interval_id < now_id), 0) as previous_score
    from internal.placed('ranks'), asked
    group by node_id
)

select
    node,
    case
        when coalesce(previous_place > top_k, true) then 'entered'
        when coalesce(place_now > top_k, true) then 'left'
        when place_now < previous_place then 'rose'
        else 'fell'
    end as movement,
    rank_now as rank,
    previous_rank,
    score_now as score,
    previous_score,
    side,
    label,
    place_now as place,
    previous_place
from compared
join main.nodes using (node_id)
cross join internal.config
where least(rank_now, previous_rank) <= top_k
    and place_now is distinct from previous_place
order by score_now - previous_score desc, node, side;
