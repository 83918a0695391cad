-- $cutoff, one of $cutoffs, as number 0, and five earlier cutoffs whose outcome
-- is known by then. An outcome covers the future window, or a sixth of the
-- history if that is shorter.
with lengths as (
    select
        $cutoff::bigint as now,
        unit,
        now - epoch_us(first_event) as history,
        least(unit * 1e6, history / 6)::bigint as horizon
    from query_table($cutoffs),
        (select min(time) as first_event from internal.graph_events)
    where epoch_us(cutoff) = now
)

select
    halves as cutoff_id,
    make_timestamptz(now - halves * horizon // 2) as cutoff,
    make_timestamptz(least(now, epoch_us(cutoff) + horizon)) as future_end,
    unit
from lengths, unnest([0, 2, 3, 4, 6, 8]) as steps_back (halves);
