-- The $weights of each interval and kind, in the order of the features.
select interval_id, kind, list(weight::float order by place) as weights
from query_table($weights)
group by all;
