-- The tables of dyncent's own that a task's copy of the database needs. The
-- cache comes last, so that no trigger retires its rows on the way in.
select name
from internal.installed
semi join duckdb_tables()
    on name in (table_name, schema_name || '.' || table_name)
    and database_name = current_database()
where name not in (
    'settings', 'internal.parsed_settings', 'internal.installed',
    'internal.format'
)
order by kind = 'disposable table', name;
