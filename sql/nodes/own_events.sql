-- The graph's events at the nodes in $asked: "in" for those they receive, else
-- "out"; under --undirected, "both".
with own as materialized (
    from internal.graph_events
    where (
        source_id in (select node_id from query_table($asked))
        or target_id in (select node_id from query_table($asked))
    ) is true
),

ends as (
    select
        unnest(['in', 'out']) as way,
        unnest([target_id, source_id]) as node_id,
        unnest([source_id, target_id]) as contact_id,
        time,
        internal.kind_of(kind) as kind
    from own
)

select line, if(undirected, 'both', way) as direction, contact_id, time, kind
from ends
join query_table($asked) using (node_id)
cross join internal.config
where way = 'in' or not undirected;
