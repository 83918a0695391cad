-- What a pair is. In bipartite data it runs from a source to a target, so only
-- other data under --undirected has pairs that are the same both ways.
-- One row.
create or replace view internal.link_shape as
select is_bipartite, undirected and not is_bipartite as is_symmetric
from internal.config, (select count(side) > 0 as is_bipartite from main.nodes);
