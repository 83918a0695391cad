-- What a graph export holds: the graph of $interval_id, or with null every
-- graph; and all their nodes, or those ever in the first $top by $measures.
-- Only a $top deeper than the stored lists needs the scores ranked again.
create or replace temp table exported_graphs as
select interval_id, first_id
from internal.graphs
where coalesce(interval_id = $interval_id::integer, true);

create or replace temp table exported_nodes as
with contenders as (
    from internal.scores
    semi join exported_graphs using (interval_id)
    where measure in $measures
        and $top::bigint > (select list_depth from internal.config)
)

select node_id
from internal.core_scores
semi join exported_graphs using (interval_id)
where $top::bigint is null
union
select node_id
from (from internal.top_lists union all by name
    from internal.ranked('contenders'))
semi join exported_graphs using (interval_id)
where measure in $measures and rank <= $top::bigint;

select count(*) from exported_nodes;
