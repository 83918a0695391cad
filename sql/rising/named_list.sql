-- A relation like `internal.rising_list` as users see it. A newcomer is not
-- among the first `top` by total.
-- One row per rank.
create or replace macro internal.named_list(list, top) as table
select
    model,
    cutoff,
    past,
    future,
    rank,
    node,
    side,
    label,
    score,
    recent,
    total,
    (old_rank <= top) is not true as newcomer,
    recent_weight,
    total_weight,
    (plan ->> 'risers')::boolean is true as risers
from query_table(list)
join main.nodes using (node_id);
