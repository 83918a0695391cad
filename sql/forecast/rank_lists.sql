-- The top lists of $model, from its relation $scores.
select $model as model, *
from internal.top_ranked($scores, (select top_k from internal.config));
