-- The nodes that --exclude names. A handle matches in any letter case, with or
-- without its @.
-- One row per name and node.
create or replace view internal.excluded_nodes as
with given as materialized (
    select nfc_normalize(trim(unnest(
        if(value ^@ '[', value::json::varchar[], string_split(value, ','))
    ))) as typed
    from main.settings
    where name = 'exclude' and value is not null
)

select typed, node_id
from main.nodes
join given on lower(ltrim(node, '@')) = lower(ltrim(typed, '@'))
where node = typed or account is not null;
