-- How many rows `list_edges` gives.
select count(*)
from query_table($pairs), internal.config
where not undirected or source_id < target_id;
