-- The names in the $adoptions.
select distinct adopter, node from query_table($adoptions);
