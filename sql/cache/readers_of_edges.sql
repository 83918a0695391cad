-- The ledger rows that have read any of the times in the relation `changed`.
create or replace macro internal.readers_of_edges(changed) as table
with spans as (
    select min(time) as earliest, max(time) as latest
    from query_table(changed)
    group by epoch_us(time) // 60_000_000
)

select ledger.rowid as entry
from internal.ledger
semi join spans on latest >= reads_from and earliest < reads_until;
