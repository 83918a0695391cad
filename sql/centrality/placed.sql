-- Ranked lists, with the place that equal scores share. `lists` names a
-- relation that has (measure, interval_id, rank, score) and every rank above
-- its last.
-- One row per row of `lists`.
create or replace macro internal.placed(lists) as table
with keyed as materialized (
    select *, {measure: measure, id: interval_id} as list_id
    from query_table(lists)
)

select
    keyed.* exclude (list_id),
    min(rank) over (partition by list_id, tier) as place
from keyed
join internal.tiers('keyed') using (list_id, score);
