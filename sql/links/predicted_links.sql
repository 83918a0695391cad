-- The pairs that `dyncent links` expects in each interval, knowing only the
-- events before it. The last is the upcoming interval.
-- One row per model, interval and rank.
--   model: learned; sgd, the factor model; or edgebank, the most recent pairs.
--   score: For learned, the chance that the pair occurs; for sgd, its value in
--     the model; for edgebank, 1 over how many events ago it last occurred.
--   edge_class: former if the pair has occurred before; else homophily.
-- Example: from predicted_links where model = 'learned' and rank <= 3
create or replace view predicted_links as
select
    model,
    interval_id,
    internal.start_of(interval_id, grid) as interval_start,
    rank,
    sources.node as source,
    targets.node as target,
    score,
    if(is_former, 'former', 'homophily') as edge_class,
    timezone(grid['zone'], interval_start) as local_start
from internal.link_predictions
cross join internal.grid
join main.nodes as sources on sources.node_id = source_id
join main.nodes as targets on targets.node_id = target_id;
