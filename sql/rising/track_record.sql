-- How $model did in the last backtest, if that had this task, these windows and
-- these parameters.
select n, avg(value), count(value)
from internal.rising_backtest
where model = $model
    and (plan ->> 'risers')::boolean = $risers
    and (plan ->> 'pbp_lambda')::double = $pbp_lambda
    and (plan ->> 'tbp_gamma')::double is not distinct from $tbp_gamma
    and (plan ->> 'damping')::double = $damping
    and metric = 'precision'
    and value is not null
    and internal.window_of(past) = internal.window_of($past)
    and internal.window_of(future) = internal.window_of($future)
group by n
order by n
limit 1;
