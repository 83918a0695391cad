-- What is known of a node beside its events: the columns given to `label`, and
-- an account's display_name, joined, location, verified, followers and
-- following, as its platform last showed them.
-- One row per node and attribute.
--   attribute: The column's heading in lower case, or the platform's fact.
--   value: The node's value, as text.
-- Example: from node_attributes order by node, attribute limit 10
create or replace view node_attributes as
select node, attribute, value, side
from internal.attributes
join main.nodes using (node_id);
