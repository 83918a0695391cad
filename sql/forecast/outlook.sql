-- The interval that `forecast` answers for: the one after the newest event's,
-- or that one itself while less than half of it has passed.
-- One row, once there are events.
create or replace view internal.outlook as
select
    interval_id as newest_id,
    2 * (epoch_us(last_event) - epoch_us(interval_start))
        < epoch_us(interval_end) - epoch_us(interval_start) as is_under_way,
    if(is_under_way, interval_id, interval_id + 1) as upcoming_id
from internal.active_intervals
order by interval_id desc
limit 1;
