-- The nodes whose true score is positive and at least the k-th best, so more
-- than k when there are ties. `wanted` names a relation with the columns
-- (measure, interval_id). A tie seldom runs past the end of the stored top
-- list, and only then are all the scores read.
-- One row per measure, interval and relevant node.
create or replace macro internal.relevant_nodes(wanted, k) as table
with listed as materialized (
    from internal.top_lists
    semi join query_table(wanted) using (measure, interval_id)
),

bars as materialized (
    select
        measure,
        interval_id,
        internal.lowest_tie(coalesce(max(score) filter (rank = k), 0)) as bar,
        count(*) >= 100 and min(score) >= bar as runs_on
    from listed
    group by measure, interval_id
),

beyond_the_list as (
    select
        (measure, interval_id) as list_id,
        measure, interval_id, node_id, score
    from internal.scores
    join bars using (measure, interval_id)
    where runs_on and score >= bar
)

select measure, interval_id, node_id, score as relevance
from listed
join bars using (measure, interval_id)
where not runs_on and score >= bar
union all
select * exclude (list_id) from internal.best_scores('beyond_the_list', k);
