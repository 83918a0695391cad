-- The ledger rows that have read a setting whose value has changed.
create or replace macro internal.readers_of_settings(changed) as table
with altered as (
    select name, value
    from query_table(changed)
    group by all
    having sum(change) <> 0
),

names as (
    select name from altered
    union all
    -- Top lists are stored at least 100 deep.
    select 'list_depth'
    from altered
    where name = 'top_k' and try_cast(value as integer) > 100
)

select rowid as entry
from internal.ledger
where list_has_any(reads, (select list(name) from names));
