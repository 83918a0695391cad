-- The installed objects that hold nothing that the user gave, in an order fit
-- for dropping.
select
    replace(kind, 'disposable ', ''),
    concat_ws(' on ', name, schema_name || '.' || table_name)
from internal.installed
left join duckdb_triggers()
    on trigger_name = name and database_name = current_database()
where kind not in ('table', 'trigger') or trigger_name is not null
order by kind <> 'trigger';
