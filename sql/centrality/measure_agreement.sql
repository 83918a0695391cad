-- How well one measure's top list stands in for another's, averaged over the
-- intervals in which both have one. Ties at the end of a list count as on it.
-- One row per ordered pair of computed measures.
--   measure: The measure whose list is judged.
--   other_measure: The measure that it is judged by.
--   intervals: How many intervals the means are over.
--   overlap: The share of the list that is on the other's list, from 0 to 1.
--   ndcg: The list's NDCG by the other's scores; 1 is the same order.
-- Example: from measure_agreement where measure = 'pagerank' order by ndcg desc
create or replace view measure_agreement as
with chosen as (select top_k from internal.config),

-- A mean over some of the intervals would pass for a mean over all.
complete as (
    select measure
    from internal.scored
    join (select interval_id, count(*) over () as graphs from internal.graphs)
        using (interval_id)
    group by measure
    having count(*) = any_value(graphs)
),

own_lists as materialized (
    from internal.top_lists
    where rank <= (from chosen) and measure in (from complete)
),

heads as materialized (
    select
        measure,
        interval_id,
        count(*) as places,
        internal.dcg(score, rank, (from chosen)) as ideal_dcg
    from own_lists
    group by measure, interval_id
),

shared as (
    select
        own.measure,
        other.measure as other_measure,
        interval_id,
        count(*) as hits,
        internal.dcg(relevance, rank, (from chosen)) as dcg
    from own_lists as own
    join internal.relevant_nodes('heads', (from chosen)) as other
        using (interval_id, node_id)
    group by own.measure, other.measure, interval_id
)

select
    measure,
    other_measure,
    count(*) as intervals,
    avg(internal.precision(coalesce(hits, 0), places)) as overlap,
    least(avg(coalesce(dcg, 0) / ideal_dcg), 1) as ndcg
from (select measure, interval_id, places from heads)
join (select measure as other_measure, interval_id, ideal_dcg from heads)
    using (interval_id)
left join shared using (measure, other_measure, interval_id)
where measure <> other_measure
group by measure, other_measure
order by measure, other_measure;
