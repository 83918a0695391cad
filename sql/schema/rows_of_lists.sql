-- What each edge list held between two times, both included. The `n` of equal
-- rows add up to how often it held them.
create or replace macro internal.rows_of_lists(earliest, latest) as table
with listed as not materialized (
    from internal.listed_rows where time between earliest and latest
),

as_loaded as (
    select *, 1 as n from main.edges
    union all
    select * exclude (updated) replace (-n as n) from internal.hand_edges
),

spans as (
    from internal.own_spans where until >= earliest and since <= latest
)

from listed
union all
select load_id, as_loaded.*
from as_loaded
anti join listed using (time)
join spans on time between since and until
where time between earliest and latest and tweet_id is null;
