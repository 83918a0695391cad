-- Each listed node's share in the intervals that the learned model looks back
-- on: its score above a floor, over the same for the ten best together. The
-- floor is 90% of the last score on the stored top list, so that measures with
-- a high baseline, such as closeness, spread out. `lookbacks` names a relation
-- of `internal.lookbacks`, and `so_far` the top lists of parts of intervals.
-- One row per past list and rank.
create or replace macro internal.shares(lookbacks, so_far) as table
with known as (
    select measure, interval_id, 0 as is_so_far, rank, node_id, score
    from internal.top_lists
    union all
    select measure, interval_id, 1, rank, node_id, score
    from query_table(so_far)
),

listed as materialized (
    select past_list, rank, node_id, score
    from known
    join (
        select distinct measure, past_id as interval_id, is_so_far, past_list
        from query_table(lookbacks)
    ) using (measure, interval_id, is_so_far)
),

scales as (
    select
        past_list,
        0.9 * min(score) as floor,
        sum(score) filter (rank <= 10) - floor * least(count(*), 10) as total,
        internal.lowest_tie(min(score) filter (rank <= top_k)) as bar
    from listed, internal.config
    group by past_list
)

select
    past_list,
    rank,
    node_id,
    (score - floor) / total as share,
    (score >= bar)::double as is_on_top
from listed
join scales using (past_list);
