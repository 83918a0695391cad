-- A plain node that only follow lists name gives way to the account that its
-- name now means, as if the lists had been loaded last.
create or replace temp table successions as
with timed as (
    from internal.listed_rows
    semi join (from internal.load_records where format = 'follow list')
        using (load_id)
),

listed as (
    select node_id as was, node as name, label
    from nodes
    where account is null and (
        node in (select unnest([source, target]) from internal.standing_follows)
        or node_id in (select unnest([source_id, target_id]) from timed)
    )
),

used as (
    select unnest([source_id, target_id]) as was
    from edges
    anti join timed using (source_id, target_id, time, kind)
)

select was, label, node_id as now
from listed
join internal.nodes_named('listed', plain := false) using (name)
anti join used using (was);

select count(*) from successions;
