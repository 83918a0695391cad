-- The names of this connection's temporary objects, and the way to its
-- variables.
select 'getvariable'
union all
select table_name from duckdb_tables() where database_name = 'temp'
union all
select view_name
from duckdb_views()
where database_name = 'temp' and not internal
union all
select function_name from duckdb_functions() where database_name = 'temp';
