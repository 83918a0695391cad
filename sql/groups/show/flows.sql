-- The whole study period's flows between the groups of $members, largest first.
select * exclude (grouped_by, interval_id)
from internal.flows($pairs, $members)
order by edges desc, source_group, target_group;
