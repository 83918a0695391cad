-- What `groups` shows of the whole study period.
select * exclude (grouped_by)
from internal.describe_groups($pairs, $members, $measure);
