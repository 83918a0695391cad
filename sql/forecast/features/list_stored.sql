-- The stored candidates of $measures from $first_id to $last_id, by name.
select
    list_position($measures, measure) - 1 as series,
    interval_id as list_id,
    own.* exclude (measure, interval_id)
from internal.forecast_features as own
join main.nodes using (node_id)
where measure in $measures and interval_id between $first_id and $last_id
order by series, interval_id, node, side, account;
