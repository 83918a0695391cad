-- The names of the nodes' attributes.
select distinct attribute from internal.attributes order by attribute;
