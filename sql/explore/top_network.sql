-- The edges around the top nodes of the interval that holds a time, and of the
-- how_many - 1 before it. All edges among the first ten are there. Of their
-- other neighbours, it keeps the 40 joined to most of them, and for each top
-- node six that are joined to it alone. A rank is null off the list.
-- One row per interval, source and target.
-- Example: select source, target, source_rank, target_rank from top_network()
create or replace macro top_network(
    at_time := null, by_measure := null, how_many := 1
) as table
with given as materialized (from internal.asked_scores(at_time, by_measure)),

graphs as materialized (
    select interval_id, first_id
    from internal.graphs, given
    where asked.interval_id - interval_id between 0 and how_many - 1
),

centres as materialized (
    select interval_id, node_id, rank
    from internal.top_lists
    semi join graphs using (interval_id)
    where measure = (select asked.measure from given)
        and rank <= (select least(top_k, 10) from internal.config)
),

touching as materialized (
    select
        pairs.*,
        sources.rank as source_rank,
        targets.rank as target_rank,
        case
            when source_rank is null then source_id
            when target_rank is null then target_id
        end as outer_id,
        coalesce(source_rank, target_rank) as centre
    from internal.pairs_of('graphs') as pairs
    left join centres as sources
        on sources.interval_id = pairs.interval_id
        and sources.node_id = source_id
    left join centres as targets
        on targets.interval_id = pairs.interval_id
        and targets.node_id = target_id
    where centre is not null
),

outer_nodes as (
    select
        interval_id,
        outer_id,
        bit_count(bit_or(1 << centre)) as centres_met,
        if(centres_met = 1, min(centre), 0) as only_of,
        sum(weight) as strength
    from touching
    where outer_id is not null
    group by interval_id, outer_id
),

shown as (
    from outer_nodes
    qualify row_number() over (
        partition by interval_id, only_of
        order by centres_met desc, strength desc, outer_id
    ) <= if(only_of = 0, 40, 6)
)

select
    interval_id,
    internal.start_of(interval_id, grid) as interval_start,
    sources.node as source,
    targets.node as target,
    weight,
    source_rank,
    target_rank,
    source_id,
    target_id
from touching
left join shown using (interval_id, outer_id)
join main.nodes as sources on sources.node_id = source_id
join main.nodes as targets on targets.node_id = target_id
cross join internal.grid
where outer_id is null or only_of is not null
order by interval_id, source_rank, target_rank, source, target;
