-- The mean link precision of one trial, among the $scores so far. Rounding
-- keeps the order of a sum from deciding a tie.
select coalesce(round(avg(value), 12), -1)
from query_table($scores)
where (sgd, top_links, metric) = ($sgd, $top_links, 'precision');
