-- The standing forecast: made as of the newest event, for its interval while
-- that has too little to show, and otherwise for the next.
-- One row, once there are events.
--   active_ids: The intervals that have events.
--   slack: The part of an interval that is as good as nothing: 2%, or up to
--     10% if that is too little for three events.
--   is_whole: No more of the newest interval is left. Then the forecast is the
--     list that a backtest makes at the start of the upcoming interval.
create or replace view internal.outlook as
select
    interval_id as newest_id,
    if(is_under_way, newest_id, newest_id + 1) as upcoming_id,
    active_ids,
    as_of,
    passed,
    tick,
    greatest(0.02, least(0.1, 3 / events)) as slack,
    1 - passed < slack as is_whole
from internal.newest_interval;
