-- The nodes of the inferred network, whatever it was inferred from.
-- One row per adopter.
create or replace view internal.adopters as
from internal.inferred_nodes
union all
select adopter, node from internal.retweet_nodes;
