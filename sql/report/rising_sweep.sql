-- The same as the windows grow, at the middle list length that was tried.
-- One chart has one task, so a sweep of risers gives way to a plain one.
with swept as materialized (
    from rising_sweep qualify risers = bool_and(risers) over ()
)

select sweep, past, future, future_days, model, n, metric, mean, risers
from swept
where n = (select quantile_disc(distinct n, 0.5) from swept)
order by sweep, metric, model, future_days;
