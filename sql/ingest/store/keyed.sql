-- The staged events on integer keys. Joining on the names' hashes spares a trip
-- to memory for each name; the names count only if two of them share a hash.
create or replace temp view every_name as
select name, side, node_id, hash(name) as digest
from (from staged_names union all from new_names);

set variable hashes_clash = (
    select count(*) > count(distinct hash(name, side)) from seen_names
);

create or replace temp view keyed_edges as
select
    sources.node_id as source_id,
    targets.node_id as target_id,
    time,
    nullif(kind, 'interaction') as kind,
    weight,
    tweet_id,
    load_id
from staged_part
join (from every_name where side is distinct from 'target') as sources
    on sources.digest = hash(source)
    and (not getvariable('hashes_clash') or sources.name = source)
join (from every_name where side is distinct from 'source') as targets
    on targets.digest = hash(target)
    and (not getvariable('hashes_clash') or targets.name = target);
