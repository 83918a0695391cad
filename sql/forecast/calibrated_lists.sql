-- The lists made at intervals' starts, with their chances and ranges.
-- One row per model, measure, interval and rank.
create or replace view internal.calibrated_lists as
from internal.forecast_lists
left join internal.forecast_chances using (model, measure, interval_id, rank);
