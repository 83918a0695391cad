-- The leaderboard or sweep $board with a column for each metric, and the
-- bounds of precision.
select
    past,
    future,
    n,
    model,
    max(mean) filter (metric = 'precision') as precision,
    max(format('{:.2f} to {:.2f}', mean_low, mean_high))
        filter (metric = 'precision') as bounds,
    max(format('{:+.0f}% to {:+.0f}%', 100 * gain_low, 100 * gain_high))
        filter (metric = 'precision' and model <> $baseline) as gain,
    max(mean) filter (metric = 'novelty') as novelty,
    max(mean) filter (metric = 'auc') as auc,
    max(mean) filter (metric = 'kendall_tau') as kendall_tau
from query_table($board)
group by past, future, n, model
order by internal.window_of(future), n, precision desc, model;
