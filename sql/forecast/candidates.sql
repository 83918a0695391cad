-- The nodes that the learned model ranks: the last top list, the leaders by
-- recent and longer record, and the late movers. The arguments name relations
-- of `internal.lookbacks`, `internal.shares` and `internal.late_movers`.
-- One row per measure, interval and candidate.
create or replace macro internal.candidates(pasts, held, late) as table
with chosen as materialized (select top_k from internal.config),

standings as (
    select
        measure,
        interval_id,
        node_id,
        sum(share * (decay_1 + decay_16 / 4)) as score
    from query_table(pasts)
    join query_table(held) using (measure, past_id)
    where rank <= 40 + (from chosen)
    group by measure, interval_id, node_id
),

leaders as materialized (
    select measure, interval_id, node_id
    from internal.best_scores('standings', 40 + 2 * (from chosen))
    union
    select measure, interval_id, node_id
    from query_table(pasts)
    join query_table(held) using (measure, past_id)
    where is_last = 1 and rank <= (from chosen)
),

-- In bipartite data, only one side may be able to score.
sides as (
    select distinct measure, interval_id, coalesce(side, '') as side
    from leaders
    join main.nodes using (node_id)
),

movers as (
    select interval_id, node_id, coalesce(side, '') as side
    from query_table(late)
    join main.nodes using (node_id)
)

from leaders
union
select measure, interval_id, node_id
from sides
join movers using (interval_id, side);
