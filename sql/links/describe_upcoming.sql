-- The upcoming interval in words, and how far the newest has come.
select
    strftime(internal.start_of(upcoming_id, grid), '%Y-%m-%d %H:%M'),
    strftime(internal.start_of(upcoming_id + 1, grid), '%Y-%m-%d %H:%M'),
    is_under_way,
    passed
from internal.newest_interval, internal.grid, (
    select max(interval_id) as upcoming_id from internal.link_intervals
);
