-- How SGD did in $interval_ids beside its baselines: $sgd_links and
-- $edgebank_links against the $true_pairs, and the $top_lists of $measures on
-- its graphs against the true ones.
with scored as (select unnest($interval_ids::integer[]) as interval_id),

named_pairs as (
    select 'sgd' as model, * from query_table($sgd_links)
    union all
    select 'edgebank', * from query_table($edgebank_links)
),

true_pairs as (
    select *, 'any' as edge_class
    from query_table($true_pairs)
    semi join scored using (interval_id)
),

lists as (from scored, unnest(['sgd', 'edgebank']) as models (model)),

matches as (
    from internal.matched_links('lists', 'named_pairs', 'true_pairs')
    where edge_class = 'all'
),

places as (
    select 'sgd' as model, measure, interval_id, rank, node_id
    from query_table($top_lists)
    union all
    select 'previous', measure, interval_id + 1, rank, node_id
    from internal.top_lists
    where rank <= $top_k
),

both_lists as (
    select model, measure, interval_id, coalesce(rank, 1) as rank, node_id
    from scored
    cross join unnest(['sgd', 'previous']) as models (model)
    cross join unnest($measures::varchar[]) as measures (measure)
    left join places using (model, measure, interval_id)
),

every_metric as (
    select model, 'links' as measure, cutoff, metric, value
    from internal.link_metrics('matches')
    union all
    select model, measure, interval_id, metric, value
    from internal.measured_lists('both_lists', $top_k)
    where metric = 'ndcg'
)

select
    $start as start,
    $arguments as arguments,
    $sgd as sgd,
    $top_links as top_links,
    measure,
    metric,
    cutoff,
    max(value) filter (model = 'sgd') as value,
    max(value) filter (model <> 'sgd') as baseline
from every_metric
group by measure, metric, cutoff;
