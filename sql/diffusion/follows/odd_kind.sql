-- A $staged kind that a follow list cannot have, if there is one.
select min(kind)
from query_table($staged)
where lower(trim(kind)) <> 'follow'
    and (lower(trim(kind)) <> 'unfollow' or time is null);
