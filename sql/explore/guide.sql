-- What this database holds: each table, view and macro, with its meaning.
-- One row per relation or macro.
--   name: What to write after `from`.
--   kind: table, view or macro.
--   meaning: What it holds, and what one row stands for.
--   example: A query to start from.
--   columns: Its columns; for a macro, its parameters.
-- Example: select name, example from guide
create or replace view guide as
with relations as (
    select
        database_name, schema_name, table_name as name, 'table' as kind, comment
    from duckdb_tables()
    union all
    select database_name, schema_name, view_name, 'view', comment
    from duckdb_views()
),

-- The catalogue covers every attached database; this one has our format table.
ours as (
    select database_name
    from relations
    where schema_name = 'internal' and name = 'format'
    order by database_name = current_database() desc, database_name
    limit 1
),

columns_of as (
    select
        database_name,
        schema_name,
        table_name as name,
        list(column_name order by column_index) as columns
    from duckdb_columns()
    group by all
),

objects as (
    from relations
    left join columns_of using (database_name, schema_name, name)
    union all
    select
        database_name, schema_name, function_name, 'macro', comment, parameters
    from duckdb_functions()
)

select
    if(schema_name = 'main', name, schema_name || '.' || name) as name,
    kind,
    split_part(comment, ' Example: ', 1) as meaning,
    nullif(split_part(comment, ' Example: ', 2), '') as example,
    columns
from objects
where schema_name in ('main', 'builtin') and database_name in (from ours)
order by kind desc, name;
