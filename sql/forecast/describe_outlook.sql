-- The upcoming interval in words, whether any interval precedes it, and the
-- measures for which $model has a list.
select
    strftime(internal.start_of(upcoming_id, grid), '%Y-%m-%d %H:%M'),
    strftime(internal.start_of(upcoming_id + 1, grid), '%Y-%m-%d %H:%M'),
    is_under_way,
    upcoming_id > list_min(active_ids),
    array(
        select distinct measure
        from internal.forecast_lists
        where model = $model and interval_id = upcoming_id
    )
from internal.outlook, internal.grid;
