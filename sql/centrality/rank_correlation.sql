-- Kendall's tau between two computed measures over all of a graph's nodes,
-- with tied pairs left out; null if every pair is tied.
-- One row per interval in which both measures have scores.
-- Example: from rank_correlation('pagerank', 'in_degree')
create or replace macro rank_correlation(one, other) as table
with scored as materialized (
    select interval_id as list_id, node_id, measure, score
    from internal.scores
    where measure in (one, other)
),

firsts as (from scored where measure = one),

seconds as (from scored where measure = other),

paired as materialized (
    select list_id, predicted, actual
    from (
        select list_id, node_id, tier as predicted
        from firsts join internal.tiers('firsts') using (list_id, score)
    )
    join (
        select list_id, node_id, tier as actual
        from seconds join internal.tiers('seconds') using (list_id, score)
    ) using (list_id, node_id)
)

select
    list_id as interval_id,
    internal.start_of(list_id, grid) as interval_start,
    value as kendall_tau
from internal.kendall_tau('paired'), internal.grid
order by list_id;
