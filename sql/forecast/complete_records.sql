-- What the leaderboard is made from, for `internal.track_records`.
-- One row per model, measure, interval and metric.
create or replace view internal.complete_records as
select
    measure, metric, model, interval_id as cutoff, value, window_size as overlap
from main.forecast_quality
anti join internal.partial_records using (model, measure)
cross join internal.config
where value is not null;
