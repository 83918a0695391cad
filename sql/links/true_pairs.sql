-- The pairs of each interval that backtests score, whatever --window is.
with own_graphs as (
    select interval_id, interval_id as first_id from internal.backtest_intervals
)

select interval_id, source_id, target_id
from internal.pairs_of('own_graphs', may_weigh := false);
