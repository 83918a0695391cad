-- The standing forecast: made as of the newest event, for its interval while
-- that has too little to show, and otherwise for the next.
-- One row, once there are events.
--   active_ids: The intervals that have events.
--   is_whole: The newest interval is as good as over: under 2% of it is left,
--     or under 10% and too little for three events. Then the forecast is the
--     list that a backtest makes at the start of the upcoming interval.
create or replace view internal.outlook as
select
    interval_id as newest_id,
    if(is_under_way, newest_id, newest_id + 1) as upcoming_id,
    active_ids,
    as_of,
    passed,
    1 - passed < greatest(0.02, least(0.1, 3 / events)) as is_whole
from internal.newest_interval;
