-- The best of the $features under the $weights, for each of the $lists: as many
-- pairs as it is long but at least $fewest, and as many new pairs.
with vectors as (
    from query_table($lists) join query_table($weights) using (interval_id)
),

scored as (
    select
        interval_id,
        length,
        source,
        target,
        kind = 0 as is_former,
        -- One interval cannot show whether pairs repeat, so assume they do.
        is_former and step = (select min(step) from query_table($lists))
            as goes_first,
        1 / (1 + exp(-list_inner_product(weights, features)::double)) as score
    from (
        select
            step,
            source,
            target,
            kind,
            [*columns(* exclude (step, source, target, kind, occurs))]
                as features
        from query_table($features)
    )
    join vectors using (step, kind)
),

ranked as (
    select
        *,
        row_number() over best_first as rank,
        count_if(not is_former) over best_first as new_rank
    from scored
    window best_first as (
        partition by interval_id
        order by goes_first desc, score desc, source, target
        rows unbounded preceding
    )
    qualify if(is_former, rank, new_rank) <= greatest(length, $fewest)
)

select
    interval_id,
    rank::integer as rank,
    sources.node_id as source_id,
    targets.node_id as target_id,
    score,
    is_former,
    rank <= length as is_listed
from ranked
left join query_table($node_numbers) as sources on sources.number = source
left join query_table($node_numbers) as targets on targets.number = target;
