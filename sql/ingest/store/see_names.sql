-- The distinct staged names, in the temp table `seen_names`. A name that starts
-- with @ is a handle, the same in any letter case; others are exact. Any
-- name in an export may be an account's.
-- Returns whether any of them needs cleaning.
create or replace temp table seen_names as
with ends as (
    select source as name, if($bipartite, 'source', null) as side
    from staged_part
    union
    select target, if($bipartite, 'target', null)
    from staged_part
)

select
    name,
    side,
    case
        when $is_export then name
        when starts_with(name, '@') and name <> '@' then lower(name)
    end as account
from ends;

select bool_or(name <> clean_name(name)) from seen_names;
