-- What the leaderboard is made from, for `internal.track_records`: the
-- intervals that all of a measure's models have or, with fewer than three, each
-- one's own.
-- One row per model, measure, interval and metric.
create or replace view internal.complete_records as
with complete as (
    select
        measure, metric, model, interval_id as cutoff, value,
        count(distinct model) over (partition by measure, metric) as models,
        count(*) over (partition by measure, metric, interval_id) = models
            as is_shared
    from main.forecast_quality
    anti join internal.partial_records using (model, measure)
)

select measure, metric, model, cutoff, value, window_size as overlap
from (
    from complete
    qualify is_shared
        or count(*) filter (is_shared) over (partition by measure, metric)
            < 3 * models
), internal.config
where value is not null;
