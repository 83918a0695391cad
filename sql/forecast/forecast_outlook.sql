-- What the rows with `is_upcoming` are a forecast of, and from when.
-- One row, once there are events.
--   as_of: Every event before this moment is used.
--   passed: What part of the newest event's interval is over, from 0 to 1.
--   ahead: 0 if that interval is the predicted one, and 1 if the next is.
--   interval_start: When the predicted interval starts.
--   baseline: The model that `forecast_record` compares with: so_far, the
--     standings at that moment, or previous, the last whole interval's list.
-- Example: from forecast_outlook
create or replace view forecast_outlook as
select
    as_of,
    passed,
    upcoming_id - newest_id as ahead,
    upcoming_id as interval_id,
    internal.start_of(upcoming_id, grid) as interval_start,
    internal.start_of(upcoming_id + 1, grid) as interval_end,
    timezone(grid['zone'], interval_start) as local_start,
    if(ahead = 0 and not is_whole, 'so_far', 'previous') as baseline
from internal.outlook, internal.grid;
