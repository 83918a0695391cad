-- How $model did in the kept backtest, if that had these windows.
select n, mean, cutoffs
from rising_leaderboard
where model = $model
    and metric = 'precision'
    and mean is not null
    and internal.window_of(past) = internal.window_of($past)
    and internal.window_of(future) = internal.window_of($future)
order by n
limit 1;
