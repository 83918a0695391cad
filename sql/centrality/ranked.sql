-- Top lists of a relation of (measure, interval_id, node_id, score): positive
-- scores, best first, and ties by name.
-- One row per measure, interval and rank.
create or replace macro internal.ranked(scores) as table
with positive as materialized (
    select {measure: measure, id: interval_id} as list_id, node_id, score
    from query_table(scores)
    where score > 0
)

select
    list_id['measure'] as measure,
    list_id['id'] as interval_id,
    row_number() over (
        partition by list_id order by (tier << 32) + nth
    )::integer as rank,
    node_id,
    score
from positive
join internal.tiers('positive') using (list_id, score)
join internal.name_order('positive') using (node_id);
