-- The $names, of these $kinds, that the analyst's own objects have. This runs
-- when only our tables are left. Macros have names apart from relations.
with present as (
    select lower(table_name) as name, false as is_macro
    from information_schema.tables
    where table_catalog = current_database() and table_schema = 'main'
    union all
    select lower(function_name), true
    from duckdb_functions()
    where database_name = current_database() and schema_name = 'main'
)

select name
from (select unnest($names) as name, unnest($kinds) like 'macro%' as is_macro)
semi join present using (name, is_macro)
anti join (from internal.installed where kind = 'table') using (name);
