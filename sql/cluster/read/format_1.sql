-- The rows of a cluster's database of format 1, as one machine would have held
-- them. Its pieces used handles on keys of their own.
insert into nodes by name select * exclude (part) from old_nodes;
insert into edges by name select * exclude (part) from old_edges;
insert into tweets by name select * exclude (part) from old_tweets;

create table internal.former_sightings as
select * exclude (part) from old_sightings;

create table internal.handle_uses as
with meanings as (
    select lower(handle) as handle, account from old_sightings
)

select distinct tweet_id, role, handle, nodes.node_id
from old_handle_uses
join meanings using (handle)
join nodes using (account);
