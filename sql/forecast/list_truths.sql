-- The relevant nodes of $measures, $ahead intervals after $interval_ids.
with predicted as materialized (
    select measure, (id + $ahead)::integer as interval_id
    from unnest($measures) as measures (measure),
        unnest($interval_ids) as ids (id)
)

select
    list_position($measures, measure) - 1 as series,
    interval_id - $ahead as list_id,
    node_id,
    relevance
from internal.relevant_nodes('predicted', (select top_k from internal.config));
