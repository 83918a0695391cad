-- The $staged follows and unfollows that are not stored yet.
with ends as (
    select unnest([source, target]) as name from query_table($staged)
),

keys as (from internal.nodes_named('ends')),

keyed as (
    select
        sources.node_id as source_id,
        targets.node_id as target_id,
        time,
        coalesce(lower(trim(kind)), 'follow') as kind,
        min((source, target)) as names
    from query_table($staged)
    join keys as sources on sources.name = source
    join keys as targets on targets.name = target
    group by all
)

from keyed
anti join edges using (source_id, target_id, time, kind)
where time is not null
union all
from keyed
anti join internal.standing_pairs using (source_id, target_id)
where time is null;
