-- The kernel's results, from `pagerank_rows` into `rising_scores`.
create or replace temp table rising_scores as
select frame_id, 'pagerank' as model, node_id, score
from pagerank_rows;
