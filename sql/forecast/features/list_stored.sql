-- The stored candidates of $measure from $first_id to $last_id, by name.
select interval_id as list_id, own.* exclude (measure, interval_id)
from internal.forecast_features as own
join main.nodes using (node_id)
where measure = $measure and interval_id between $first_id and $last_id
order by interval_id, node, side, account;
