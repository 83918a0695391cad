-- The graphs that SGD predicts for $interval_ids.
select interval_id, source_id, target_id, 1::double as weight
from internal.link_predictions
where model = 'sgd' and interval_id in (select unnest($interval_ids));
