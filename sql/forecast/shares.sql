-- Each listed node's share in the intervals that the learned model looks back
-- on: its score above a floor, over the same for the ten best together. The
-- floor is 90% of the last score on the stored top list, so that measures with a
-- high baseline, such as closeness, spread out. `lookbacks` names a relation
-- with the columns (measure, past_id).
-- One row per measure, past interval and rank.
create or replace macro internal.shares(lookbacks) as table
with listed as materialized (
    select measure, interval_id as past_id, rank, node_id, score
    from internal.top_lists
    where (measure, interval_id) in (
        select measure, past_id from query_table(lookbacks)
    )
),

scales as (
    select
        measure,
        past_id,
        0.9 * min(score) as floor,
        sum(score) filter (rank <= 10) - floor * least(count(*), 10) as total,
        internal.lowest_tie(min(score) filter (rank <= top_k)) as bar
    from listed, internal.config
    group by measure, past_id
)

select
    measure,
    past_id,
    rank,
    node_id,
    (score - floor) / total as share,
    (score >= bar)::double as is_on_top
from listed
join scales using (measure, past_id);
