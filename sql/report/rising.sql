-- Who is rising now. While no list is stored, the list by tbp stands in.
with lists as (
    from internal.rising_list
    union all by name
    from internal.usual_list(not exists (from internal.rising_list))
)

select
    model, cutoff, past, future,
    rank, node, side, label, recent, total, newcomer,
    recent_weight, total_weight, risers
from internal.named_list('lists', (select top_k from internal.config))
where rank <= $depth
order by rank;
