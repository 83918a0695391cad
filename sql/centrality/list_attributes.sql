-- The names of the nodes' attributes.
select distinct attribute from internal.traits order by attribute;
