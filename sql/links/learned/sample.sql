-- Of the $features, a draw of the pairs that occurred and of those that did
-- not, for each step and kind. Each row says how many it `stands_for`.
with rates as (
    select
        step,
        kind,
        occurs,
        greatest(1, count(*) / if(occurs, 1000, 2000)) as stands_for
    from query_table($features)
    group by step, kind, occurs
)

select interval_id, features.* exclude (step, source, target), stands_for
from query_table($features) as features
join rates using (step, kind, occurs)
join query_table($lists) using (step)
where hash(step, source, target) % 1000003 * stands_for < 1000003
order by step, kind, source, target;
