-- The events from the interval $since to before $until, by time and then by
-- name, so that neither the order of loading nor the node ids matter. An
-- account goes by its id, which a later change of handle leaves alone.
with span as (
    select
        internal.start_of($since::integer, grid) as span_from,
        internal.start_of($until::integer, grid) as span_to
    from internal.grid
),

names as (
    select
        node_id,
        row_number() over (
            order by coalesce(account, node), node, side
        )::integer as place
    from nodes
)

select interval_id, source_id, target_id
from internal.link_events('span')
left join names as sources on sources.node_id = source_id
left join names as targets on targets.node_id = target_id
order by time, sources.place, targets.place;
