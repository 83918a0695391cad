-- All the stored pairs of $model.
from internal.link_predictions where model = $model
union all
from internal.link_reserves where model = $model;
