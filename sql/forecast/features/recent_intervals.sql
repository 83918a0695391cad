-- The intervals whose features are stored: those that the next fits will read.
-- One row per interval.
create or replace view internal.recent_intervals as
select interval_id from internal.forecast_intervals order by 1 desc limit 96;
