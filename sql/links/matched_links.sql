-- How predicted pairs meet the true ones in `lists` of (model, interval_id).
-- The other relations have (interval_id, source_id, target_id); `predictions`
-- adds (model, is_former), and `truth` adds edge_class. Under --undirected the
-- truth has each pair both ways, and it counts once, from a seen end.
-- One row per model, interval and class that is predicted or occurs, and for
-- the class 'all'.
create or replace macro internal.matched_links(lists, predictions, truth)
as table
with guesses as (
    select
        model,
        interval_id,
        if(is_former, 'former', 'homophily') as edge_class,
        count(*) as predicted,
        count(occurred.source_id) as hits
    from query_table(predictions)
    left join query_table(truth) as occurred
        using (interval_id, source_id, target_id)
    group by all
),

facts as (
    select interval_id, edge_class, count(*) as actual
    from query_table(truth), internal.config
    where not undirected or case edge_class
        when 'source_seen' then true
        when 'target_seen' then false
        else source_id < target_id
    end
    group by all
),

parts as (
    from guesses
    union all by name
    select model, facts.* from facts join query_table(lists) using (interval_id)
)

select
    model,
    interval_id,
    coalesce(edge_class, 'all') as edge_class,
    coalesce(sum(predicted), 0)::bigint as predicted,
    coalesce(sum(actual), 0)::bigint as actual,
    coalesce(sum(hits), 0)::bigint as hits
from parts
group by model, interval_id, rollup (parts.edge_class);
