-- A leaderboard or a sweep, `board`, with a column for each metric.
select
    past,
    future,
    n,
    model,
    max(mean) filter (metric = 'precision') as precision,
    max(mean) filter (metric = 'novelty') as novelty,
    max(mean) filter (metric = 'auc') as auc,
    max(mean) filter (metric = 'kendall_tau') as kendall_tau
from board
group by past, future, n, model
order by internal.window_of(future), n, precision desc, model;
