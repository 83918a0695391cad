-- All the nodes of $graphs, or those ever in the first $top by $measures.
-- Only a $top deeper than the stored lists needs the scores ranked again.
with contenders as (
    from internal.scores
    semi join query_table($graphs) using (interval_id)
    where measure in $measures
        and $top::bigint > (select list_depth from internal.config)
)

select node_id
from internal.core_scores
semi join query_table($graphs) using (interval_id)
where $top::bigint is null
union
select node_id
from (from internal.top_lists union all by name
    from internal.ranked('contenders'))
semi join query_table($graphs) using (interval_id)
where measure in $measures and rank <= $top::bigint;
