-- What the leaderboard is made from, for `internal.track_records`: the
-- intervals that all of a measure's models have or, with fewer than three, each
-- one's own.
-- One row per model, measure, interval and metric.
create or replace view internal.complete_records as
with complete as materialized (
    select measure, metric, model, interval_id as cutoff, value
    from main.forecast_quality
    anti join internal.partial_records using (model, measure)
),

-- Every list has every metric, so one metric tells which lists there are.
lists as (
    select
        measure,
        cutoff,
        count(*) over (partition by measure, cutoff)
            = count(distinct model) over (partition by measure) as is_shared
    from complete
    where metric = 'ndcg'
),

compared as (
    from (select distinct * from lists)
    qualify is_shared or count_if(is_shared) over (partition by measure) < 3
)

select complete.*, window_size as overlap
from complete
semi join compared using (measure, cutoff)
cross join internal.config
where value is not null;
