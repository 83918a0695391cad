-- What joins the first ten nodes of a top list: the neighbours that two share,
-- and the events between them. A node's row with itself counts its neighbours.
-- One row per measure, interval and pair of ranks that has something to tell.
with graphs as materialized (from internal.graphs where $drawn),

-- Each span is read whole, and the peak may lie long before the rest.
oldest as (from graphs order by interval_id limit 1),

newer as (from graphs order by interval_id offset 1),

centres as materialized (
    select measure, interval_id, rank, place, node_id
    from internal.top_lists
    where $any_measure and $drawn and rank <= least($depth, 10)
),

ends as (
    select
        interval_id,
        unnest([source_id, target_id]) as node_id,
        unnest([target_id, source_id]) as other_id,
        unnest([events, 0]) as sent,
        unnest([0, events]) as received
    from (
        from internal.pairs_of('oldest', false)
        union all
        from internal.pairs_of('newer', false)
    )
),

neighbours as materialized (
    select
        interval_id,
        node_id,
        other_id,
        max(sent) as sent,
        max(received) as received
    from ends
    where ((interval_id, node_id) in (
        select interval_id, node_id from centres
    )) is true
    group by all
),

common as (
    select
        interval_id,
        a.node_id,
        b.node_id as other_id,
        count(*) as shared,
        count(*) filter (a.received > 0) as sources,
        count(*) filter (a.sent > 0) as targets
    from neighbours as a
    join neighbours as b using (interval_id, other_id)
    group by all
),

named as (
    select *, coalesce(label, node) as name
    from centres
    join nodes using (node_id)
),

pairs as (
    select
        measure, interval_id, a.rank, a.place, a.node, a.side, a.name,
        b.rank as other_rank, b.name as other, a.node_id, b.node_id as other_id
    from named as a
    join named as b using (measure, interval_id)
    where a.rank <= b.rank
)

select
    pairs.* exclude (node_id, other_id),
    coalesce(shared, 0) as shared,
    if(rank = other_rank, coalesce(sources, 0), null) as sources,
    if(rank = other_rank, coalesce(targets, 0), null) as targets,
    coalesce(sent, 0) as sent,
    coalesce(received, 0) as received
from pairs
left join common using (interval_id, node_id, other_id)
left join neighbours using (interval_id, node_id, other_id)
where rank = other_rank
    or coalesce(common.shared, neighbours.sent) is not null
order by measure, interval_id, rank, other_rank;
