-- What lists are filtered by and exports carry: each node's attributes, and its
-- community once that has been found.
-- One row per node and attribute.
create or replace view internal.traits as
select node_id, attribute, value from internal.attributes
union all
select node_id, 'community', community::varchar from internal.communities;
