-- The loads so far, with their times in microseconds.
select * exclude (loaded_at) replace (
    epoch_us(first_time) as first_time, epoch_us(last_time) as last_time
)
from internal.load_records
order by load_id;
