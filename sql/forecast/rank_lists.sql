-- The top lists of $model, from its relation $scores.
select $model as model, *
from internal.ranked($scores)
where rank <= (select top_k from internal.config);
