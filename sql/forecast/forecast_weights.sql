-- The weights behind each of the learned model's lists.
-- One row per measure, interval and feature.
--   interval_start: When the predicted interval starts.
--   feature: The feature's name.
--   weight: What one unit of the feature adds to the logarithm of a score.
-- Example: from forecast_weights where measure = 'pagerank' limit 24
create or replace view forecast_weights as
with weights as (
    select *, false as is_standing from internal.list_weights
    union all by name
    select *, true as is_standing from internal.standing_weights
),

shown as (
    select * exclude (model, is_standing)
    from weights
    semi join internal.forecast_intervals using (interval_id, is_standing)
)

select
    measure,
    interval_id,
    internal.start_of(interval_id, grid) as interval_start,
    feature,
    weight,
    timezone(grid['zone'], interval_start) as local_start
from shown
unpivot (weight for feature in (columns(* exclude (measure, interval_id))))
cross join internal.grid
order by measure, interval_id, feature;
