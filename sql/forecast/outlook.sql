-- The interval that `forecast` answers for: the one after the newest event's,
-- or that one itself while it has too little to show.
-- One row, once there are events.
--   active_ids: The intervals that have events.
create or replace view internal.outlook as
select
    interval_id as newest_id,
    is_under_way,
    if(is_under_way, newest_id, newest_id + 1) as upcoming_id,
    active_ids
from internal.newest_interval;
