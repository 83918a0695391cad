-- One row if --kinds names retweet trees that are pending.
create or replace view internal.unbuilt_trees as
from internal.wanted_trees
where not exists (from internal.influence_edges_done);
