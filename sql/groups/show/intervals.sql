-- The groups of $members over time.
select * exclude (grouped_by, interval_id, local_start)
from internal.groups_over_time($members, $measure)
order by interval_id, internal.group_order(group_name), nodes desc, group_name;
