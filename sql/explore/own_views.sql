-- The views that a one-off question's scratch database lacks, as statements.
with visible as (
    from duckdb_views()
    where schema_name = 'main' and not (internal or temporary)
        and in_search_path(database_name, schema_name)
)

select sql
from visible
where view_name not in (
    select view_name from visible where database_name = current_database()
);
