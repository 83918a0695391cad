-- The nodes that the learned model ranks: the last top list, the leaders so far
-- and by recent and longer record, and the late movers. The arguments name
-- relations of `internal.lookbacks`, `shares` and `late_movers`.
-- One row per list and candidate.
create or replace macro internal.candidates(pasts, held, late) as table
with chosen as materialized (select top_k from internal.config),

near_top as materialized (
    select past_list, node_id, share, rank <= top_k as is_listed
    from query_table(held), chosen
    where rank <= 40 + top_k
),

standings as materialized (
    select list_id, node_id, sum(share * (decay_1 + decay_16 / 4)) as score
    from query_table(pasts)
    join near_top using (past_list)
    group by list_id, node_id
),

leaders as materialized (
    select list_id, node_id
    from internal.best_scores('standings', 40 + 2 * (from chosen))
    union
    select list_id, node_id
    from query_table(pasts)
    join near_top using (past_list)
    where (is_last = 1 and is_listed) or is_so_far = 1
),

lists as materialized (
    select distinct list_id, measure, interval_id from query_table(pasts)
),

-- In bipartite data, only one side may be able to score.
movers as (
    select list_id, node_id
    from query_table(late)
    join lists using (interval_id)
    join main.nodes using (node_id)
    where (list_id, side) in (
        select (list_id, side) from leaders join main.nodes using (node_id)
    )
)

from (from leaders union from movers) join lists using (list_id);
