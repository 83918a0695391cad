-- The count-based predictors among $models, into `rising_scores`.
create or replace temp table rising_scores as
select frame_id, model, node_id, score
from internal.counted_scores('rising_counts', $pbp_lambda)
where model in $models;
