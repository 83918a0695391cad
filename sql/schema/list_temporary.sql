-- This connection's temporary objects, as `drop` names them.
select 'table', table_name from duckdb_tables() where database_name = 'temp'
union all
select 'view', view_name
from duckdb_views()
where database_name = 'temp' and not internal
union all
select if(function_type = 'macro', 'macro', 'macro table'), function_name
from duckdb_functions()
where database_name = 'temp';
