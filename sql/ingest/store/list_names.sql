-- Give the seen handles, or an export's names, negative keys in `staged_names`.
insert into internal.listed_names by name
select
    (select coalesce(min(key), 0) from internal.listed_names)
        - row_number() over () as key,
    *
from (
    select account as name, side, $is_export as is_shown
    from seen_names
    where account is not null
    except
    select name, side, is_shown from internal.listed_names
);

insert into staged_names
select seen.name, seen.side, key
from seen_names as seen
join internal.listed_names as listed
    on listed.name = account and listed.side is not distinct from seen.side
where is_shown = $is_export;
