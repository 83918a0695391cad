-- The settings that SQL reads; see `internal.parse_settings`.
-- One row.
create or replace view internal.config as
select
    parsed.kinds,
    parsed.hashtags,
    parsed.sign,
    parsed.weighted,
    parsed.undirected,
    parsed.window_size,
    parsed.top_k,
    greatest(parsed.top_k, 100) as list_depth
from internal.parsed_settings
limit 1;
