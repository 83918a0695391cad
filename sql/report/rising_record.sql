-- How well each predictor named the nodes that went on to gain most.
select
    model, n, metric, mean, mean_low, mean_high, cutoffs, past, future, risers
from rising_leaderboard
order by n, metric, mean desc, model;
