-- Of the seen names that have no plain node yet: whether one calls for the
-- careful pass, and a name that other programs write for a missing value.
-- One row.
select
    bool_or(is_suspect(name)),
    min(name) filter (
        name in ('NA', 'N/A', 'NULL', 'null', 'NaN', 'nan', 'None', '\N')
    )
from (
    select name from new_names
    union all
    select name from seen_names where account is not null
);
