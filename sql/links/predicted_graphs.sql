-- The graphs that $model predicts for $interval_ids. Under --undirected every
-- edge has its reverse.
select
    interval_id,
    if(is_reversed, links.target_id, links.source_id) as source_id,
    if(is_reversed, links.source_id, links.target_id) as target_id,
    1::double as weight
from internal.link_predictions as links, (
    select unnest(if(undirected, [false, true], [false])) as is_reversed
    from internal.config
)
where model = $model and interval_id in (select unnest($interval_ids));
