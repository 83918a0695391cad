-- In-degree, out-degree and negative beta, in which each source splits one vote
-- among its targets by weight.
-- One row per node with out-edges, and one per node with in-edges.
-- @measures in_degree, out_degree, negative_beta
create or replace macro internal.degree_scores(links) as table
with outgoing as materialized (
    select source, sum(weight) as degree
    from query_table(links)
    group by source
)

select source as node, 0 as in_degree, degree as out_degree, 0 as negative_beta
from outgoing
union all
select target, sum(weight), 0, sum(weight / degree)
from query_table(links)
join outgoing using (source)
group by target;
