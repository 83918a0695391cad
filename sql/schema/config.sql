-- The settings that SQL reads, with their types. One whose row is gone, or
-- null, has its default.
-- One row.
create or replace view internal.config as
with given as (
    select map(list(name), list(value)) as setting from main.settings
)

select
    string_split(lower(setting['kinds']), ',') as kinds,
    string_split(lower(setting['hashtags']), ',') as hashtags,
    coalesce(setting['sign'], 'positive') as sign,
    coalesce(setting['weighted']::boolean, false) as weighted,
    coalesce(setting['undirected']::boolean, false) as undirected,
    coalesce(replace(setting['window'], 'all', '1000000000')::bigint, 1)
        as window_size,
    coalesce(setting['top_k']::integer, 10) as top_k,
    greatest(top_k, 100) as list_depth
from given;
