-- The homophily edges of $interval_ids themselves, whatever --window is.
with own_graphs as (
    select interval_id, interval_id as first_id
    from unnest($interval_ids::integer[]) as wanted (interval_id)
)

select interval_id, source_id, target_id, weight::double as weight
from internal.classified_pairs('own_graphs')
where edge_class = 'homophily';
