-- The first `depth` of each list in a relation of (measure, interval_id,
-- node_id, score, events, senders), with their ranks as in `internal.ranked`
-- and the places that ties share. Most contenders are in the last tie, so it
-- orders the ties, and then each one's members.
-- One row per measure, interval and rank.
create or replace macro internal.listed(contenders, depth) as table
with names as materialized (from internal.name_order(contenders)),

equals as materialized (
    select {measure: measure, id: interval_id} as list_id, score, members
    from (
        select measure, interval_id, score, list(nth) as members
        from query_table(contenders)
        join names using (node_id)
        where score > 0
        group by all
    )
),

ties as (
    select
        list_id,
        flatten(list(members)) as tied,
        sum(len(members)) as size,
        (sum(size) over (partition by list_id order by tier))::integer
            as last_rank,
        last_rank - size::integer + 1 as place
    from equals
    join internal.tiers('equals') using (list_id, score)
    group by list_id, tier
),

heads as (
    select
        list_id['measure'] as measure,
        list_id['id'] as interval_id,
        place,
        unnest(range(place, least(last_rank, depth)::integer + 1))::integer
            as rank,
        unnest(list_sort(tied)[:(depth - place + 1)::integer]) as nth
    from ties
    where place <= depth
),

named as materialized (from heads join names using (nth))

select measure, interval_id, rank, node_id, score, place, events, senders
from named
join query_table(contenders) using (measure, interval_id, node_id)
order by measure, interval_id, rank;
