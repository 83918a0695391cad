-- Of the $features, a draw of the pairs that occurred and of those that did
-- not, for each step and kind. A row stands for `sample_weight` pairs.
with rates as (
    select
        step,
        kind,
        occurs,
        greatest(1, count(*) / if(occurs, 1000, 2000)) as sample_weight
    from query_table($features)
    group by step, kind, occurs
)

select interval_id, features.* exclude (step, source, target), sample_weight
from query_table($features) as features
join rates using (step, kind, occurs)
join query_table($lists) using (step)
where hash(step, source, target) % 1000003 * sample_weight < 1000003
order by step, kind, source, target;
