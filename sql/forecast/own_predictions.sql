-- The rows of `predictions`, named apart from the models that were backtested.
-- One row per model, measure, interval and node.
create or replace view internal.own_predictions as
select * replace (
    if(model in (select model from internal.kept_forecasts), 'own_', '')
    || model as model
)
from main.predictions;
