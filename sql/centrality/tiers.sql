-- Numbers the scores in a relation of (list_id, score) from 0, best first, so
-- that those which tie share a tier. `list_id` may be of any type.
-- One row per list and distinct score.
create or replace macro internal.tiers(scores) as table
with steps as (
    select
        *,
        score < internal.lowest_tie(lag(score, 1, score) over best_first)
            as is_lower
    from (select distinct list_id, score from query_table(scores))
    window best_first as (partition by list_id order by score desc)
)

select list_id, score, count(*) filter (is_lower) over best_first as tier
from steps
window best_first as (partition by list_id order by score desc);
