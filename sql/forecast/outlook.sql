-- The interval that `forecast` answers for: the one after the newest event's,
-- or that one itself while less than half of it has passed.
-- One row, once there are events.
--   active_ids: The intervals that have events.
create or replace view internal.outlook as
select
    max(interval_id) as newest_id,
    arg_max(
        2 * (epoch_us(last_event) - epoch_us(interval_start))
            < epoch_us(interval_end) - epoch_us(interval_start),
        interval_id
    ) as is_under_way,
    if(is_under_way, newest_id, newest_id + 1) as upcoming_id,
    list(interval_id) as active_ids
from internal.active_intervals
having count(*) > 0;
