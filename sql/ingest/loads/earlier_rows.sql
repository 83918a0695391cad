-- What the loads $earlier held between $since and $until, and which of $later
-- is the same input come again, if any is.
create or replace temp table earlier_rows as
select held.*, later_id
from internal.rows_of_lists(
    make_timestamptz($since::bigint), make_timestamptz($until::bigint)
) as held
join (
    select
        unnest($earlier::integer[]) as load_id,
        unnest($later::integer[]) as later_id
) using (load_id);
