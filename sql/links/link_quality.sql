-- How many of the predicted links came true, and of which class. A pair with a
-- new node cannot be predicted, so those classes have a recall of 0.
-- One row per model, scored interval and class.
--   edge_class: One of the five classes, or all for their total.
--   predicted: How many pairs of the class the model named.
--   actual: How many pairs of the class occurred.
--   hits: How many pairs were named and occurred.
--   precision: hits / predicted; null if none was predicted.
--   recall: hits / actual; null if none occurred.
-- Example: from link_quality where edge_class = 'homophily'
create or replace view link_quality as
select
    model,
    interval_id,
    internal.start_of(interval_id, grid) as interval_start,
    edge_class,
    predicted,
    actual,
    hits,
    internal.precision(hits, predicted) as precision,
    internal.recall(hits, actual) as recall,
    timezone(grid['zone'], interval_start) as local_start
from internal.link_hits
cross join internal.grid
order by model, interval_id, edge_class;
