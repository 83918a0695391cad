-- How $model did in the last backtest, if that had this task and these windows.
select n, avg(value), count(value)
from internal.rising_backtest
where model = $model
    and (plan ->> 'risers')::boolean = $risers
    and metric = 'precision'
    and value is not null
    and internal.window_of(past) = internal.window_of($past)
    and internal.window_of(future) = internal.window_of($future)
group by n
order by n
limit 1;
