-- The order in which ties fall, among the nodes of a relation. Ties can be
-- long, so each name is put in order only once.
-- One row per node.
create or replace macro internal.name_order(members) as table
select
    node_id,
    (row_number() over (order by node, side, account))::integer as nth
from main.nodes
semi join query_table(members) using (node_id);
