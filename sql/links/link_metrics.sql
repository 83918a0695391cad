-- The precision and recall of a relation of rows of `internal.matched_links`.
-- One row per model, interval, class and metric.
create or replace macro internal.link_metrics(matches) as table
select
    model,
    interval_id as cutoff,
    edge_class,
    unnest(['precision', 'recall']) as metric,
    unnest([internal.precision(hits, predicted), internal.recall(hits, actual)])
        as value
from query_table(matches);
