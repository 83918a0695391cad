-- Each seed's record in a period, and its influence in the next if it posted
-- then.
with records as (
    from seed_influence(credit := $rule::varchar, period := $period::varchar)
)

select
    row_number() over (order by past.period_start, past.seed, past.seed_id)
        as example,
    past.*,
    try_cast(joined.value as date) as joined,
    next.influence as outcome
from records as past
left join records as next
    on next.seed_id = past.seed_id and next.period_start = past.period_end
left join internal.attributes as joined
    on joined.node_id = past.seed_id and joined.attribute = 'joined';
