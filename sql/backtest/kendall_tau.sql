-- Kendall's tau, (C - D) / (C + D) with tied pairs in neither; null without
-- an untied pair. `items` names a relation of (list_id, predicted, actual).
-- One row per list.
--
-- The actual values, in predicted order, are split at their mean again and
-- again, as in quicksort. Two that differ part at exactly one split, and there
-- the places of the upper side add up to the concordant pairs. Within a tie of
-- `predicted` the values fall, so none of those pairs counts.
create or replace macro internal.kendall_tau(items) as table
with recursive splits as (
    select
        list_id,
        [list(actual order by predicted, actual desc)] as sides,
        0::double as concordant,
        0::double as parted
    from query_table(items)
    group by list_id
    union all
    select
        list_id,
        [
            list_filter(part, lambda each: each <= middle),
            list_filter(part, lambda each: each > middle)
        ] as halves,
        list_sum(list_transform(
            part, lambda each, place: (each > middle)::bigint * place
        )) - len(halves[2]) * (len(halves[2]) + 1) / 2,
        len(halves[1]) * len(halves[2])
    from (
        -- Rounding can put the mean at or beyond either end.
        select
            list_id,
            part,
            list_min(part) as lowest,
            list_max(part) as highest,
            greatest(list_avg(part), lowest) as mean,
            if(mean < highest, mean, lowest) as middle
        from (select list_id, unnest(sides) as part from splits)
    )
    where lowest < highest
),

cells as (
    select list_id, predicted, count(*)::double as size
    from query_table(items)
    group by list_id, predicted, actual
),

pairs as (
    select list_id, concordant, parted as untied
    from splits
    union all
    -- Take away the parted pairs that tie in `predicted`.
    select list_id, 0, (sum(size * size) - sum(size) * sum(size)) / 2
    from cells
    group by list_id, predicted
)

select list_id, 2 * sum(concordant) / nullif(sum(untied), 0) - 1 as value
from pairs
group by list_id;
