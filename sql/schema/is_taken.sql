-- A row if a table or view goes by this $name.
from information_schema.tables
where lower(table_name) = lower($name)
    and in_search_path(table_catalog, table_schema);
