-- The $links that a $model predicts, as cached rows.
select $model as model, * from query_table($links);
