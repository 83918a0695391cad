-- The intervals that backtests score: those with events, except the first,
-- which has no past, and the newest, which is usually cut short.
-- One row per interval.
create or replace view internal.backtest_intervals as
select interval_id
from internal.event_counts
qualify interval_id > min(interval_id) over ()
    and interval_id < max(interval_id) over ();
